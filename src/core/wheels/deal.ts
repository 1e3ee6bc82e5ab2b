import type { Random } from '../random';
import type { Work } from '../work';
import { applyMoves } from './moves';
import type { Position } from './position';
import { randomPosition } from './scramble';
import type { Solver } from './solver/solver';

/** Fewer than one random position in a thousand is further than this. */
export const COMMON_DISTANCE = 24;

/**
 * A position at exactly this distance: one at least that far, walked along its solution until
 * that many moves are left. Beyond the common distances, it begins with one of `hardest`.
 */
export function* positionAtDistance(
  solver: Solver,
  distance: number,
  random: Random,
  hardest: readonly Position[] = [],
): Work<Position> {
  for (;;) {
    const far =
      distance > COMMON_DISTANCE ? hardest[random(hardest.length)] : randomPosition(random);
    const solution = yield* solver.solve(far);
    if (solution && solution.length >= distance) {
      return applyMoves(far, solution.slice(0, solution.length - distance));
    }
  }
}
