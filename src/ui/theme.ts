import { create } from 'zustand';
import { useSettings } from '../store/app/settings';

export type Theme = 'light' | 'dark';

/** The theme in force, for the canvas, which style sheets cannot reach. */
export const useTheme = create<Theme>(() => 'light');

export function followTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    const { theme } = useSettings.getState();
    const automatic = system.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme;
    useTheme.setState(theme === 'system' ? automatic : theme, true);
  }
  system.addEventListener('change', apply);
  useSettings.subscribe(apply);
  apply();
}
