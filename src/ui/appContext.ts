/** How components reach the stores of their tab. */
import { createContext, use, useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Theme } from '../picture/colour';
import type { Settings } from '../store/app/format';
import type { App } from '../store/app/app';
import type { Workspace } from '../store/controller/workspace';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = use(AppContext);
  if (!app) throw new Error('The component is outside Root.');
  return app;
}

export function useSetting<Name extends keyof Settings>(name: Name) {
  const { records, settings } = useApp();
  return useStore(records.store, () => settings.get(name));
}

/** Of the puzzle on show, whichever that is. */
export function useWorkspace(): Workspace {
  const { page, workspaces } = useApp();
  return workspaces[useStore(page, ({ puzzle }) => puzzle)];
}

function watchScheme() {
  const query = matchMedia('(prefers-color-scheme: dark)');
  return {
    current: (): Theme => (query.matches ? 'dark' : 'light'),
    subscribe(listener: () => void): () => void {
      query.addEventListener('change', listener);
      return () => query.removeEventListener('change', listener);
    },
  };
}

/** The theme in force, for pictures, which style sheets cannot reach. */
export function useTheme(): Theme {
  const theme = useSetting('theme');
  // Kept, because making a query at every render slows playback.
  const [scheme] = useState(watchScheme);
  const automatic = useSyncExternalStore(scheme.subscribe, scheme.current);
  return theme === 'system' ? automatic : theme;
}
