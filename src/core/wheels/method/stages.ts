/** A solution by the method, apart from the search that finds it. */
import type { Move } from '../moves';

/** A step made by eye has all its moves in `setUp`. */
export interface Step {
  readonly setUp: Move[];
  readonly trick: Move[];
  readonly undo: Move[];
}

/** The steps that bring one kind of piece home. A stage that is done already has none. */
export interface Stage {
  readonly piece: number;
  readonly steps: Step[];
}

export const movesOfStep = ({ setUp, trick, undo }: Step): Move[] => [...setUp, ...trick, ...undo];

export const movesOf = (stages: readonly Stage[]): Move[] =>
  stages.flatMap(({ steps }) => steps.flatMap(movesOfStep));
