import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './styles/index.css';
import type { Host } from '../store/browserHost';
import { createApp, startApp } from '../store/start';
import { loadCatalogue } from './language';
import { Root } from './Root';
import { offerUpdates } from './shell/updates';

export async function mountApp(root: HTMLElement, host: Host): Promise<void> {
  const app = createApp(host);
  await startApp(app);
  const catalogue = await loadCatalogue(app);
  createRoot(root).render(
    <StrictMode>
      <Root app={app} firstCatalogue={catalogue} />
    </StrictMode>,
  );
  if (import.meta.env.PROD) await offerUpdates(app.notices);
}
