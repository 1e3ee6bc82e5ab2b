import { useState, useSyncExternalStore } from 'react';
import type { Theme } from '../picture/theme';
import { useSetting } from './appContext';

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
