import { registerSW } from 'virtual:pwa-register';
import { notify } from '../../store/notices';

/** Installs the offline copy. A newer version waits until the user asks for it. */
export function offerUpdates(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      notify({
        topic: 'update',
        tone: 'warning',
        text: (t) => t.shell.update,
        action: { label: (t) => t.shell.reload, run: () => void update() },
      }),
    // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
    onRegisteredSW: (_, registration) =>
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => {});
      }),
  });
}
