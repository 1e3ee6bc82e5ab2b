import { create } from 'zustand';
import type { Puzzle } from '../../core/input';
import { setRoute } from '../routing/history';

export type DialogName = 'rules' | 'keys' | 'settings' | 'check';

export const usePage = create<{ puzzle: Puzzle; dialog: DialogName | null }>(() => ({
  puzzle: 'courtyard',
  dialog: null,
}));

export function showPuzzle(puzzle: Puzzle): void {
  if (usePage.getState().puzzle === puzzle) return;
  setRoute(puzzle, 'pushState');
  usePage.setState({ puzzle });
}

export const showDialog = (dialog: DialogName | null): void => usePage.setState({ dialog });
