import type { Random } from '../random';
import type { Work } from '../work';
import { applyMoves } from './moves';
import type { Position } from './position';
import { randomPosition } from './scramble';
import type { WheelsSolver } from './solvers';
import type { Toy } from './toys';

/** Fewer than one random position of the classic in a thousand is further than this. */
export const COMMON_DISTANCE = 24;

/** The greatest distance that is dealt. Further positions are too rare to find by shuffling. */
export const DEALT_DISTANCE: Readonly<Record<Toy, number>> = {
  classic: 26,
  novice: 18,
  challenger: 18,
  avenger: 21,
};

/**
 * A position at exactly this distance: one at least that far, walked along its solution until
 * that many moves are left. Beyond the common distances, it begins with one of `hardest`.
 */
export function* positionAtDistance(
  solver: WheelsSolver,
  distance: number,
  random: Random,
  hardest: readonly Position[] = [],
): Work<Position> {
  if (distance > DEALT_DISTANCE[solver.toy]) throw new RangeError(`Cannot deal ${distance}`);
  for (;;) {
    const far =
      distance > COMMON_DISTANCE
        ? hardest[random(hardest.length)]
        : randomPosition(random, solver.toy);
    const solution = yield* solver.solve(far);
    if (solution && solution.length >= distance) {
      return applyMoves(far, solution.slice(0, solution.length - distance));
    }
  }
}
