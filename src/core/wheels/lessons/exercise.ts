import type { Move } from '../moves';
import { BLANK, type Position } from '../position';

/** How the coach leads through an exercise. */
export type Guide =
  | { readonly kind: 'turn'; readonly solution: readonly Move[] }
  | { readonly kind: 'carry'; readonly slot: number; readonly home: number }
  | { readonly kind: 'trick'; readonly repeats: 1 | 2 }
  | { readonly kind: 'method'; readonly stages: number };

export interface Exercise {
  readonly start: Position;
  /** Blank wherever any piece will do. */
  readonly goal: Position;
  readonly guide: Guide;
}

export const meetsGoal = ({ goal }: Exercise, position: Position): boolean =>
  goal.every((piece, slot) => piece === BLANK || piece === position[slot]);
