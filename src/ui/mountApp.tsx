import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Notices } from '../store/model/notices';
import type { Host } from '../store/model/host';
import { createApp, startApp } from '../store/app/app';
import { fetchCatalogue, loadCatalogue } from './language';
import { PUZZLE_PAGES, Root } from './Root';
import { dropSecondTaps } from './shell/doubleTaps';
import { followPageTranslation } from './shell/pageTranslation';

function offer(notices: Notices, next: ServiceWorker): void {
  // Every open tab reloads, because the old version's files are gone once the new one takes over.
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  notices.show({
    topic: 'update',
    tone: 'warning',
    text: (t) => t.shell.update,
    action: { label: (t) => t.shell.reload, run: () => next.postMessage({ type: 'SKIP_WAITING' }) },
  });
}

/** Installs the offline copy. A newer version waits until the user asks for it. */
async function offerUpdates(notices: Notices): Promise<void> {
  // Private windows and plain HTTP allow no service worker, and the app works without one.
  const registration = await navigator.serviceWorker?.register('sw.js').catch(() => null);
  if (!registration) return;

  function check(): void {
    if (registration?.waiting && registration.active) offer(notices, registration.waiting);
    registration?.installing?.addEventListener('statechange', check, { once: true });
  }
  registration.addEventListener('updatefound', check);
  check();

  // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export async function mountApp(root: HTMLElement, host: Host): Promise<void> {
  const app = createApp(host);
  const puzzle = location.hash.startsWith('#/wheels') ? 'wheels' : 'courtyard';
  // The language is index.html's guess. `loadCatalogue` asks again, and reports a failure.
  fetchCatalogue(document.documentElement.lang === 'ru' ? 'ru' : 'en').catch(() => {});
  await Promise.all([startApp(app), PUZZLE_PAGES[puzzle].preload()]);
  const catalogue = await loadCatalogue(app);
  dropSecondTaps();
  followPageTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <Root app={app} firstCatalogue={catalogue} />
    </StrictMode>,
  );
  if (import.meta.env.PROD) await offerUpdates(app.notices);
}
