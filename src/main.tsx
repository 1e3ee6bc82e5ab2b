import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/styles/index.css';
import { startStores } from './store/start';
import { App } from './ui/App';
import { followLanguage } from './ui/language';
import { offerUpdates } from './ui/shell/updates';
import { followTheme } from './ui/theme';

async function start(root: HTMLElement): Promise<void> {
  await startStores();
  followTheme();
  await followLanguage();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  if (import.meta.env.PROD) await offerUpdates();
}

const root = document.getElementById('root');
if (root) void start(root);
