/** How components reach the stores of their tab. */
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { settingIn, type Settings } from '../store/app/settings';
import type { App } from '../store/start';
import type { Workspace } from '../store/workspace/workspace';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = use(AppContext);
  if (!app) throw new Error('The component is outside Root.');
  return app;
}

export const useSetting = <Name extends keyof Settings>(name: Name): Settings[Name] =>
  useStore(useApp().records.store, (records) => settingIn(records, name));

/** Of the puzzle on show, whichever that is. */
export function useWorkspace(): Workspace {
  const { page, workspaces } = useApp();
  return workspaces[useStore(page, ({ puzzle }) => puzzle)];
}
