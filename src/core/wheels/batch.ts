import type { Problem } from '../text/problem';
import { share, type Work } from '../work';
import { isReal } from './faults';

import { SLOTS, type Position } from './position';
import type { Solver } from './solver/solver';

/** The entries of one wheels input, packed so that a hundred thousand are cheap to pass around. */
export interface Batch {
  /** 24 numbers for each entry; all zero for one that could not be read. */
  readonly pieces: Uint8Array;
  /** The line on which each entry starts. */
  readonly lines: Int32Array;
  /** Why an entry could not be read, by its index. */
  readonly problems: ReadonlyMap<number, Problem>;
}

const piecesAt = (pieces: Uint8Array, index: number): Uint8Array =>
  pieces.subarray(index * SLOTS, (index + 1) * SLOTS);

export const positionAt = ({ pieces }: Batch, index: number): Position => [
  ...piecesAt(pieces, index),
];

export const isRealAt = ({ pieces }: Batch, index: number): boolean =>
  isReal(pieces, index * SLOTS);

/** Quick positions are solved this many at a time, with no pause between. */
const GROUP = 32;

/** Solves packed positions in order. One that is unreal or beyond the limit is answered null. */
export function* solveAll(
  solver: Solver,
  pieces: Uint8Array,
  limit: number,
  answer: (digits: string | null, index: number) => void,
): Work<void> {
  const count = pieces.length / SLOTS;
  for (let index = 0; index < count;) {
    const done = index / count;
    yield* share(solver.prepareFor(count - index - 1, limit), done, 0);
    const position = piecesAt(pieces, index);
    let solutions: (string | null)[] = [null];
    if (solver.isQuickWithin(limit)) {
      solutions = solver.solveAtOnce(
        pieces.subarray(index * SLOTS, (index + GROUP) * SLOTS),
        limit,
      );
    } else if (isReal(position)) {
      solutions = [yield* share(solver.solveInDigits(position, limit), done, 1 / count)];
    }
    for (const digits of solutions) answer(digits, index++);
    yield index / count;
  }
}
