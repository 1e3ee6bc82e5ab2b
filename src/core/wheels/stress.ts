/** Lists of real positions for finding a program's mistake. */
import { range, sameItems } from '../lists';
import { seededRandom } from '../random';
import { finish } from '../work';
import { positionAtDistance, randomPosition } from './deal';
import { applyMoves, CONTEST_LIMIT, inverse, type Move } from './moves';
import { GOAL, type Position } from './position';
import type { WheelsSolver } from './solver/solvers';
import { NEAREST_TIE, positionWithTie, TIE_PLACES, tiesForEveryOrder } from './ties';

type List = readonly Position[];

/** One round of lists. The statement sets no bound on their length; these suit a slow program. */
const ROUND = [
  { length: 1, distance: 4 },
  { length: 2, distance: 8 },
  { length: 4, distance: 12 },
  { length: 8, distance: CONTEST_LIMIT },
  { length: 12, distance: CONTEST_LIMIT + 1 },
  { length: 20, distance: CONTEST_LIMIT + 2 },
];

/** Endless rounds from one easy position to many hard ones, some of them tied or repeated. */
export function* seededLists(solver: WheelsSolver, seed: string): Generator<List> {
  const random = seededRandom(`stress ${seed}`);

  function nextPosition(earlier: List, greatest: number): Position {
    if (earlier.length > 0 && random(10) === 0) return earlier[random(earlier.length)];
    if (greatest > CONTEST_LIMIT && random(10) === 0) return randomPosition(random);
    // The greater of two draws, since long solutions have more room for mistakes.
    const distance = Math.max(random(greatest + 1), random(greatest + 1));
    if (distance >= NEAREST_TIE && random(3) === 0) {
      const place = TIE_PLACES[random(TIE_PLACES.length)];
      return finish(positionWithTie(solver, distance, place, random));
    }
    return finish(positionAtDistance(solver, distance, random));
  }

  for (;;) {
    for (const { length, distance } of ROUND) {
      const list: Position[] = [];
      while (list.length < length) list.push(nextPosition(list, distance));
      yield list;
    }
  }
}

const solvedBy = (moves: readonly Move[]): Position =>
  applyMoves(GOAL, moves.toReversed().map(inverse));

/** Positions nearer to the goal: those that a part of this one's solution solves, then ties. */
function* easierPositions(solver: WheelsSolver, position: Position): Generator<Position> {
  const moves = finish(solver.shortest(position));
  for (let cut = moves.length; cut >= 1; cut >>= 1) {
    for (const start of range(Math.ceil(moves.length / cut)).map((part) => part * cut)) {
      yield solvedBy(moves.toSpliced(start, cut));
    }
  }
  // Cutting moves out destroys a tie, so a mistake in ties needs ones that are nearer already.
  if (moves.length > NEAREST_TIE)
    yield* finish(tiesForEveryOrder(solver, NEAREST_TIE, seededRandom('')));
}

/** Shorter lists, and then lists with easier positions, the boldest cuts first. */
export function* smallerLists(solver: WheelsSolver, list: List): Generator<List> {
  if (list.length > 1) for (const position of list) yield [position];
  for (let cut = list.length >> 1; cut >= 1; cut >>= 1) {
    for (let start = 0; start < list.length; start += cut) yield list.toSpliced(start, cut);
  }
  for (const [index, position] of list.entries()) {
    const copies = list.filter((other) => sameItems(other, position));
    for (const easier of easierPositions(solver, position)) {
      // A mistake that needs a repeated position survives only if all its copies change together.
      if (copies.length > 1) yield list.map((other) => (copies.includes(other) ? easier : other));
      yield list.with(index, easier);
    }
  }
}
