import { create } from 'zustand';
import type { Puzzle } from '../core/input';

export type DialogName = 'rules' | 'keys' | 'settings' | 'check';

export const usePage = create<{ puzzle: Puzzle; dialog: DialogName | null }>(() => ({
  puzzle: 'courtyard',
  dialog: null,
}));

export const routeOf = (puzzle: Puzzle): string => `#/${puzzle}`;

export function showPuzzle(puzzle: Puzzle): void {
  if (usePage.getState().puzzle === puzzle) return;
  history.pushState(null, '', routeOf(puzzle));
  usePage.setState({ puzzle });
}

export const showDialog = (dialog: DialogName | null): void => usePage.setState({ dialog });
