import type { Problem } from '../text/problem';
import { share, type Work } from '../work';
import { isReal } from './faults';
import { SLOTS, type Position } from './position';
import type { WheelsSolver } from './solver/solvers';
import type { Toy } from './toys';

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

export const isRealAt = ({ pieces }: Batch, index: number, toy: Toy = 'classic'): boolean =>
  isReal(pieces, index * SLOTS, toy);

/** Solves packed positions in order. One that is unreal or beyond the limit is answered null. */
export function* solveAll(
  solver: WheelsSolver,
  pieces: Uint8Array,
  limit: number,
  answer: (digits: string | null, index: number) => void,
): Work<void> {
  const count = pieces.length / SLOTS;
  for (let index = 0; index < count; index++) {
    const position = piecesAt(pieces, index);
    if (isReal(position, 0, solver.toy)) {
      const work = solver.solveInDigits(position, limit, count - index - 1);
      answer(yield* share(work, index / count, 1 / count), index);
    } else {
      answer(null, index);
    }
    yield (index + 1) / count;
  }
}
