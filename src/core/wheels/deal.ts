import { shuffled, type Random } from '../random';
import type { Work } from '../work';
import { applyMove, applyMoves, MOVES } from './moves';
import { DISTINCT_SLOTS, fromDistinct, GOAL, isTriangle, type Position } from './position';
import type { WheelsSolver } from './solver/solvers';
import { GOALS, type Toy } from './toys';

/** Every arrangement of the pieces can be solved, so a fair shuffle is a uniform position. */
export function randomPosition(random: Random, toy: Toy = 'classic'): Position {
  const pieces = DISTINCT_SLOTS.map((slot) => GOALS[toy][slot]);
  const triangles = shuffled(pieces.filter(isTriangle), random);
  const separators = shuffled(
    pieces.filter((piece) => !isTriangle(piece)),
    random,
  );
  return fromDistinct(
    DISTINCT_SLOTS.map((slot) => (isTriangle(slot) ? triangles : separators)[slot >> 1]),
  );
}

/** The goal after this many random moves, some of which may cancel. */
export function scrambled(moves: number, random: Random): Position {
  let position = GOAL;
  for (let made = 0; made < moves; made++) position = applyMove(position, MOVES[random(4)]);
  return position;
}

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
    const solution = yield* solver.shortest(far);
    if (solution.length >= distance) {
      return applyMoves(far, solution.slice(0, solution.length - distance));
    }
  }
}
