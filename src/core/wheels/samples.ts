/** Test inputs aimed at the mistakes that real solutions make. */
import { range } from '../lists';
import { seededRandom, type Random } from '../random';
import type { Sample } from '../sample';
import type { Work } from '../work';
import { contestInput, contestLine } from './contest';
import { positionAtDistance } from './deal';
import { applyMove, CONTEST_LIMIT, MOVES, wheelOf, type Wheel } from './moves';
import { toDigits } from './notation';
import { GOAL, type Position } from './position';
import type { Solver } from './solver/solver';

const PER_TRAP = 10;

/** Only one position in a few hundred has such a tie, and next to none below 9 moves. */
const EITHER_WHEEL_DISTANCES = [16, 15, 14];

/** A half turn can be made either way: 111 is right, and 333 is not. */
function* withHalfTurn(solver: Solver, distance: number, random: Random): Work<Position> {
  for (;;) {
    const position = yield* positionAtDistance(solver, distance, random);
    if (/111|222/.test(toDigits((yield* solver.solve(position)) ?? []))) return position;
  }
}

/** A shortest solution can begin on either wheel, which no rule about half turns can settle. */
function* withEitherWheel(solver: Solver, distance: number, random: Random): Work<Position> {
  for (;;) {
    const position = yield* positionAtDistance(solver, distance, random);
    const wheels = new Set<Wheel>();
    for (const move of MOVES) {
      if (yield* solver.solve(applyMove(position, move), distance - 1)) wheels.add(wheelOf(move));
    }
    if (wheels.size > 1) return position;
  }
}

export function* wheelsSamples(solver: Solver, seed: string): Work<Sample[]> {
  const random = seededRandom(seed);
  const distances: Position[] = [GOAL];
  const ties: Position[] = [];
  const limit: Position[] = [];
  for (let distance = 1; distance <= CONTEST_LIMIT; distance++) {
    distances.push(yield* positionAtDistance(solver, distance, random));
  }
  for (const index of range(PER_TRAP)) {
    ties.push(yield* withHalfTurn(solver, CONTEST_LIMIT - index, random));
    limit.push(yield* positionAtDistance(solver, CONTEST_LIMIT, random));
    limit.push(yield* positionAtDistance(solver, CONTEST_LIMIT + 1, random));
  }
  for (const distance of EITHER_WHEEL_DISTANCES) {
    ties.push(yield* withEitherWheel(solver, distance, random));
  }

  const samples: Sample[] = [];
  for (const [name, positions] of [
    ['distances-0-to-16', distances],
    ['ties', ties],
    ['distances-16-and-17', limit],
  ] as const) {
    let output = '';
    for (const position of positions) {
      const solution = yield* solver.solve(position, CONTEST_LIMIT);
      output += `${contestLine(solution && toDigits(solution))}\n`;
    }
    samples.push({ name, input: contestInput(positions), output });
  }
  return samples;
}
