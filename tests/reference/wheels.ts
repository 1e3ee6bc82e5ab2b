import { toDigits } from '../../src/core/wheels/notation';
import { TunedSolver } from '../../src/core/wheels/solver/tuned';
import { finish } from '../../src/core/work';

/** Shared by the tests of one file, so that its tables are built once. */
export const solver = new TunedSolver();

/** The real solver's answer, in digits. */
export function solve(position, limit?, using = solver) {
  const moves = finish(using.solve(position, limit));
  return moves && toDigits(moves);
}
