/**
 * Moves never exchange a triangle with a separator, so a position is a pair of numbers: one for
 * the arrangement of each kind. This numbers the arrangements of one kind, a *half*.
 */
import { applyMove, MOVES } from '../../src/core/wheels/moves';
import { GOAL, isTriangle, type Position } from '../../src/core/wheels/position';
import { LEFT_RIGHT, reflect, TOP_BOTTOM } from '../../src/core/wheels/symmetry';

/** Each of the four is its own inverse. */
export const SYMMETRIES: ((position: Position) => Position)[] = [
  (position) => position,
  (position) => reflect(position, LEFT_RIGHT),
  (position) => reflect(position, TOP_BOTTOM),
  (position) => reflect(reflect(position, LEFT_RIGHT), TOP_BOTTOM),
];

export interface Half {
  /** A position with each arrangement. The goal's is number 0. */
  readonly examples: Position[];
  /** The number that each arrangement becomes, for each of the moves and of the symmetries. */
  readonly moved: Int32Array[];
  readonly reflected: Int32Array[];
}

export function numberHalf(triangles: boolean): Half {
  const examples: Position[] = [];
  const numbers = new Map<string, number>();

  function numberOf(position: Position): number {
    const key = position.filter((_, slot) => isTriangle(slot) === triangles).join();
    const number = numbers.get(key) ?? examples.push(position) - 1;
    numbers.set(key, number);
    return number;
  }

  numberOf(GOAL);
  // The list grows while it is walked, until the moves reach nothing new.
  for (const example of examples) for (const move of MOVES) numberOf(applyMove(example, move));

  const tableOf = (change: (position: Position) => Position) =>
    Int32Array.from(examples, (example) => numberOf(change(example)));
  return {
    examples,
    moved: MOVES.map((move) => tableOf((position) => applyMove(position, move))),
    reflected: SYMMETRIES.map(tableOf),
  };
}
