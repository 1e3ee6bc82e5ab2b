import type { Random } from '../random';
import type { Work } from '../work';
import { HARDEST_COUNT, hardestPosition } from './hardest';
import { applyMoves } from './moves';
import type { Position } from './position';
import { randomPosition } from './scramble';
import type { Solver } from './solver/solver';

/** Fewer than one random position in a thousand is further than this. */
const COMMON_DISTANCE = 24;

/**
 * A position at exactly this distance: one at least that far, walked along its solution until
 * that many moves are left.
 */
export function* positionAtDistance(
  solver: Solver,
  distance: number,
  random: Random,
): Work<Position> {
  for (;;) {
    const far =
      distance > COMMON_DISTANCE ? hardestPosition(random(HARDEST_COUNT)) : randomPosition(random);
    const solution = yield* solver.solve(far);
    if (solution && solution.length >= distance) {
      return applyMoves(far, solution.slice(0, solution.length - distance));
    }
  }
}
