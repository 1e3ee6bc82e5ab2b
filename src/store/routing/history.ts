/** Gives each entry of the browser's history a name, so that a return to it can be recognised. */
import * as v from 'valibot';
import type { Puzzle } from '../../core/input';
import { freshSeed } from '../game/game';

const named = v.object({ entry: v.string() });

export const routeOf = (puzzle: Puzzle): string => `#/${puzzle}`;

/** For each puzzle, the latest entry that showed it with no link. */
export const lastPlainEntry: Partial<Record<Puzzle, string>> = {};

/** Names the current entry if it has no name yet. */
export function arrive(): { entry: string; isReturn: boolean } {
  const state: unknown = history.state;
  if (v.is(named, state)) return { entry: state.entry, isReturn: true };
  const entry = freshSeed();
  history.replaceState({ entry }, '');
  return { entry, isReturn: false };
}

export function setRoute(puzzle: Puzzle, how: 'pushState' | 'replaceState'): void {
  const entry = (lastPlainEntry[puzzle] = freshSeed());
  history[how]({ entry }, '', routeOf(puzzle));
}
