import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/styles/index.css';
import { browserHost } from './store/host';
import { createApp, startApp } from './store/start';
import { loadCatalogue } from './ui/language';
import { Root } from './ui/Root';
import { offerUpdates } from './ui/shell/updates';

async function start(root: HTMLElement): Promise<void> {
  const app = createApp(browserHost());
  await startApp(app);
  const catalogue = await loadCatalogue(app);
  createRoot(root).render(
    <StrictMode>
      <Root app={app} firstCatalogue={catalogue} />
    </StrictMode>,
  );
  if (import.meta.env.PROD) await offerUpdates(app.notices);
}

const root = document.getElementById('root');
if (root) void start(root);
