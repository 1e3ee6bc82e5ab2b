import { toDigits } from '../../src/core/wheels/notation';
import { WheelsSolver } from '../../src/core/wheels/solver/solvers';
import { finish } from '../../src/core/work';

/** Shared by the tests of one file, so that its tables are built once. */
export const solver = new WheelsSolver();

/** The real solver's answer, in digits. */
export function solve(position, limit?, using = solver) {
  const moves = finish(using.solve(position, limit));
  return moves && toDigits(moves);
}
