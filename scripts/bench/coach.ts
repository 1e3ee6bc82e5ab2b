/** The coach with its tables built, as in a warm worker: its slowest answer, and its memory. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { range } from '../../src/core/lists';
import { seededRandom, type Random } from '../../src/core/random';
import { advise } from '../../src/core/wheels/advice';
import { HARDEST } from '../../src/core/wheels/census';
import { coach, warmUpMethod } from '../../src/core/wheels/method/coach';
import { applyMove, inverse, MOVES, type Move } from '../../src/core/wheels/moves';
import type { Position } from '../../src/core/wheels/position';
import { randomPosition } from '../../src/core/wheels/deal';
import { createSolvers, type WheelsSolver } from '../../src/core/wheels/solver/solvers';
import { GREATEST_DISTANCE, TOYS, type Toy } from '../../src/core/wheels/toys';
import { finish } from '../../src/core/work';
import { median, megabytes, millisecondsOf, ms, report } from './measure';

const GOAL_MS = 50;
const GOAL_BYTES = 64e6;
const RANDOM_POSITIONS = 100;
const RANDOM_GAMES = 10;
const HARDEST_GAMES = 3;

/** In a game by the method, one move in this many is random. */
const MISTAKE_EVERY = 20;
const MAX_GAME_MOVES = 2000;

function bytesInUse(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc(); gc()');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** All of the classic's, and for another toy those that the tests know. */
function hardestOf(toy: Toy): readonly Position[] {
  if (toy === 'classic') return HARDEST;
  return readFileSync('tests/fixtures/toy-cases.tsv', 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([name, , solution]) => name === toy && solution.length === GREATEST_DISTANCE[toy])
    .map(([, position]) => position.split(' ').map(Number));
}

/** After a move the coach also solves the position before it, so each is asked after one. */
function shortestTime(solver: WheelsSolver, position: Position): number {
  const start = applyMove(position, inverse(1));
  return millisecondsOf(() => assert.ok(finish(advise(solver, start, [1])).rest));
}

/** The time of each answer in a game that follows the hints, but for its mistakes. */
function methodTimes(toy: Toy, start: Position, random: Random): number[] {
  const [made, times]: [Move[], number[]] = [[], []];
  while (made.length < MAX_GAME_MOVES) {
    const started = performance.now();
    const { next } = coach(toy, start, made);
    times.push(performance.now() - started);
    if (!next) return times;
    made.push(random(MISTAKE_EVERY) === 0 ? MOVES[random(MOVES.length)] : next);
  }
  throw new Error(`The method's hints did not solve the ${toy}.`);
}

function reportTimes(work: string, times: number[]): void {
  assert.ok(times.length > 0);
  const worst = Math.max(...times);
  const figures = `median ${ms(median(times))}, worst of ${times.length} ${ms(worst)}`;
  report(work, figures, worst / GOAL_MS, { atMost: 1 });
}

export function benchCoach(): void {
  const solverOf = createSolvers();
  const empty = bytesInUse();
  for (const toy of TOYS) {
    const before = bytesInUse();
    const [solver, random] = [solverOf({ toy }), seededRandom(`coach ${toy}`)];
    const warmUp = millisecondsOf(() => [solver.warmUp(), warmUpMethod(toy)].forEach(finish));
    const hardest = hardestOf(toy);
    const shuffles = range(RANDOM_POSITIONS).map(() => randomPosition(random, toy));
    const shortest = (position: Position) => shortestTime(solver, position);
    const games = [...shuffles.slice(0, RANDOM_GAMES), ...hardest.slice(0, HARDEST_GAMES)];

    report(`The coach of the ${toy}, against ${GOAL_MS} ms`, `tables built in ${ms(warmUp)}`);
    reportTimes('  shortest way, random positions', shuffles.map(shortest));
    reportTimes('  shortest way, hardest positions', hardest.map(shortest));
    reportTimes(
      '  method, whole games with mistakes',
      games.flatMap((start) => methodTimes(toy, start, random)),
    );
    const bytes = bytesInUse() - before;
    report('  memory kept, against 64 MB', megabytes(bytes), bytes / GOAL_BYTES, { atMost: 1 });
  }
  const bytes = bytesInUse() - empty;
  const tables = TOYS.reduce((sum, toy) => sum + solverOf({ toy }).bytes, 0);
  const figures = `${megabytes(bytes)}, of which the solvers' ${megabytes(tables)}`;
  report('All four toys at once, against 64 MB', figures, bytes / GOAL_BYTES, { atMost: 1 });
}
