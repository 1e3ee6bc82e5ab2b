import { useSyncExternalStore } from 'react';
import type { Theme } from '../picture/theme';
import { useSetting } from './appContext';

const darkScheme = () => matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  const query = darkScheme();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** The theme in force, for pictures, which style sheets cannot reach. */
export function useTheme(): Theme {
  const theme = useSetting('theme');
  const automatic = useSyncExternalStore(subscribe, () =>
    darkScheme().matches ? 'dark' : 'light',
  );
  return theme === 'system' ? automatic : theme;
}
