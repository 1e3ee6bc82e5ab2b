/** The test set: the statement's example, then inputs aimed at the mistakes that programs make. */
import { range } from '../lists';
import { seededRandom, type Random } from '../random';
import type { Sample } from '../sample';
import type { Work } from '../work';
import { contestInput, contestLine } from './contest';
import { positionAtDistance } from './deal';
import { applyMove, applyMoves, CONTEST_LIMIT, MOVES } from './moves';
import { toDigits } from './notation';
import { GOAL, withPiece, type Position } from './position';
import type { WheelsSolver } from './solver/solvers';
import { NEAREST_TIE, positionWithTie, TIE_PLACES, tiesForEveryOrder } from './ties';

interface TestList {
  readonly name: string;
  readonly positions: readonly Position[];
}

/** Any wrong order of the four moves puts one of these pairs the wrong way round. */
const RIVALS = ['12', '23', '34'];

/** Where a half turn starts in 16 moves: at either end, and across where two searches meet. */
const HALF_TURN_STARTS = [0, 6, 7, 13];

const PAIRS_AT_THE_LIMIT = 6;

const swapped = (a: number, b: number): Position =>
  withPiece(withPiece(GOAL, a, GOAL[b]), b, GOAL[a]);

/** A half turn can be made either way: 111 is right, and 333 is not. */
function* withHalfTurn(solver: WheelsSolver, start: number, random: Random): Work<Position> {
  for (;;) {
    const position = yield* positionAtDistance(solver, CONTEST_LIMIT, random);
    const digits = toDigits(yield* solver.shortest(position));
    if (/^(111|222)/.test(digits.slice(start))) return position;
  }
}

/** Positions whose shortest solutions begin with just those moves. Few positions have such ties. */
function* withRivals(solver: WheelsSolver, random: Random): Work<Position[]> {
  const found = new Map<string, Position>();
  while (found.size < RIVALS.length) {
    const position = yield* positionAtDistance(solver, CONTEST_LIMIT, random);
    let starts = '';
    for (const move of MOVES) {
      if (yield* solver.solve(applyMove(position, move), CONTEST_LIMIT - 1)) starts += move;
    }
    if (RIVALS.includes(starts)) found.set(starts, position);
  }
  return [...found.values()];
}

function* all(works: readonly Work<Position>[]): Work<Position[]> {
  const positions: Position[] = [];
  for (const work of works) positions.push(yield* work);
  return positions;
}

/** Ties that catch any table built from the goal, and ties at every distance that can have one. */
function* tieLists(solver: WheelsSolver, random: Random): Work<TestList[]> {
  const nearest = yield* tiesForEveryOrder(solver, NEAREST_TIE, random);
  const lists: TestList[] = [{ name: 'ties-at-8-moves', positions: nearest }];
  const distances = range(CONTEST_LIMIT + 1).slice(NEAREST_TIE);
  for (const place of TIE_PLACES) {
    const works = distances.map((distance) => positionWithTie(solver, distance, place, random));
    lists.push({ name: `ties-in-the-${place}`, positions: yield* all(works) });
  }
  // Two searches that take turns are eight moves deep only at the limit.
  const furthest = yield* tiesForEveryOrder(solver, CONTEST_LIMIT, random);
  return [...lists, { name: 'ties-at-16-moves', positions: furthest }];
}

/** People refer to tests by seed and number, so new ones go last and draw their numbers last. */
export function* testLists(solver: WheelsSolver, seed: string): Work<TestList[]> {
  const random = seededRandom(seed);
  const atDistances = (distances: number[]) =>
    all(distances.map((distance) => positionAtDistance(solver, distance, random)));

  const oneTurn = MOVES.flatMap((move) =>
    [1, 2, 3].map((clicks) => applyMoves(GOAL, Array<typeof move>(clicks).fill(move))),
  );
  // Two triangles or two separators of one wheel change places, and all else is as in the goal.
  const nearlySolved = [swapped(1, 5), swapped(2, 6), swapped(13, 17), swapped(14, 18)];
  const distances = yield* atDistances(range(CONTEST_LIMIT + 1));
  const halfTurns = yield* all(
    HALF_TURN_STARTS.map((start) => withHalfTurn(solver, start, random)),
  );
  const ties = [...halfTurns, ...(yield* withRivals(solver, random))];
  const limit = yield* atDistances(
    range(PAIRS_AT_THE_LIMIT).flatMap(() => [CONTEST_LIMIT, CONTEST_LIMIT + 1]),
  );
  // What a search leaves behind shows when the next position is the same, or lies near it.
  const [far, hard, easy] = yield* atDistances([CONTEST_LIMIT + 1, 12, 5]);
  const neighbours = MOVES.map((move) => applyMove(far, move));
  const repeats = [hard, hard, GOAL, easy, far, ...neighbours, far, easy, GOAL];

  return [
    { name: 'example', positions: [GOAL, swapped(3, 5), swapped(1, 19)] },
    { name: 'one-position', positions: [easy] },
    { name: 'one-turn', positions: oneTurn },
    { name: 'nearly-solved', positions: nearlySolved },
    { name: 'distances-0-to-16', positions: distances },
    { name: 'ties', positions: ties },
    { name: 'distances-16-and-17', positions: limit },
    { name: 'repeats', positions: repeats },
    ...(yield* tieLists(solver, random)),
  ];
}

export function* wheelsSamples(solver: WheelsSolver, seed: string): Work<Sample[]> {
  const samples: Sample[] = [];
  for (const { name, positions } of yield* testLists(solver, seed)) {
    let output = '';
    for (const position of positions) {
      const solution = yield* solver.solve(position, CONTEST_LIMIT);
      output += `${contestLine(solution && toDigits(solution))}\n`;
    }
    samples.push({ name, input: contestInput(positions), output });
  }
  return samples;
}
