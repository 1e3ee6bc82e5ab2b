/** The wheels as whole processes, against the baseline, an empty Node, twsearch and another build. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { contestInput, contestLine } from '../../src/core/wheels/contest';
import { HARDEST } from '../../src/core/wheels/census';
import { applyMoves, CONTEST_LIMIT, MAX_DISTANCE } from '../../src/core/wheels/moves';
import { toDigits } from '../../src/core/wheels/notation';
import { GOAL, isSolved, type Position } from '../../src/core/wheels/position';
import { randomPosition, scrambled } from '../../src/core/wheels/deal';
import { WheelsSolver } from '../../src/core/wheels/solver/solvers';
import { goalOf } from '../../src/core/wheels/toys';
import { finish } from '../../src/core/work';
import { solveByBreadthFirst } from './baseline';
import { megabytes, millisecondsOf, ms, output, race, raceProcesses, report } from './measure';
import { FOR_A_BATCH, FOR_ONE, twsearchOn } from './twsearch';

const BASELINE_SUBSET = 10;
const SINGLES = 41;

interface Rivals {
  /** The `dist` folder of another build of Fewest. */
  readonly earlier?: string;
  /** The path of its binary. */
  readonly twsearch?: string;
}

const emptyNode = (folder: string) => {
  writeFileSync(join(folder, 'empty.cjs'), '');
  return () => output(process.execPath, join(folder, 'empty.cjs'));
};

/** Writes the input, and returns a run of the command that must print these solutions. */
function commandOn(
  file: string,
  positions: Position[],
  solutions: (string | null)[],
  limit: number,
  dist = 'dist',
) {
  writeFileSync(file, contestInput(positions));
  const expected = solutions.map((digits) => `${contestLine(digits, limit)}\n`).join('');
  const options = limit === CONTEST_LIMIT ? [] : ['--max-moves', String(limit)];
  const command = join(dist, 'cli/fewest.cjs');
  return () =>
    assert.equal(output(process.execPath, command, 'wheels', file, ...options), expected);
}

/** Replayed here. The baseline checks the tie-break on a subset, and twsearch every length. */
function solutionsOf(positions: Position[]): string[] {
  const solver = new WheelsSolver();
  finish(solver.warmUp());
  report('The deepest table, against 64 MB', megabytes(solver.bytes), solver.bytes / 64e6, {
    atMost: 1,
  });
  return positions.map((position) => {
    const moves = finish(solver.solve(position));
    assert.ok(moves && isSolved(applyMoves(position, moves)));
    return toDigits(moves);
  });
}

function randomPositions(folder: string, { earlier, twsearch }: Rivals): void {
  const random = seededRandom('uniform');
  const positions = range(4000).map(() => randomPosition(random));
  const solutions = solutionsOf(positions);

  function pair(name: string, from: number, to: number, options: string[]) {
    const [some, answers] = [positions.slice(from, to), solutions.slice(from, to)];
    const peer = twsearch && twsearchOn(twsearch, folder, name, some, options);
    const lengths = answers.map((digits) => digits.length);
    return {
      ours: commandOn(join(folder, `${name}.txt`), some, answers, MAX_DISTANCE),
      theirs: () => peer && assert.deepEqual(peer(), lengths),
    };
  }

  const batch = raceProcesses(7, pair('batch', 0, positions.length, FOR_A_BATCH));
  const work = '4,000 random positions, whole process';
  if (!twsearch) report(work, ms(batch.ours));
  else {
    const figures = `${ms(batch.ours)}, twsearch ${ms(batch.theirs)}`;
    report(work, figures, batch.ours / batch.theirs, { atMost: 1 / 3 });
  }

  if (earlier) {
    const run = (dist?: string) =>
      commandOn(join(folder, 'batch.txt'), positions, solutions, MAX_DISTANCE, dist);
    const { now, before } = raceProcesses(61, { now: run(), before: run(earlier) });
    const times = `${ms(now)}, earlier ${ms(before)}`;
    report('  against the earlier build', times, now / before, { atMost: 1.1 });
  }

  const each =
    millisecondsOf(() => {
      for (const at of range(BASELINE_SUBSET)) {
        assert.equal(solveByBreadthFirst(positions[at], MAX_DISTANCE), solutions[at]);
      }
    }) / BASELINE_SUBSET;
  const oursEach = batch.ours / positions.length;
  const figures = `${oursEach.toFixed(3)} ms, baseline on ${BASELINE_SUBSET} ${ms(each)}`;
  report('  for each position', figures, oursEach / each);

  const singles = range(SINGLES).map((at) => pair(`single-${at}`, at, at + 1, FOR_ONE));
  const single = raceProcesses(SINGLES, {
    ours: (round) => singles[round].ours(),
    node: emptyNode(folder),
    theirs: (round) => singles[round].theirs(),
  });
  const own = single.ours - single.node;
  const cold = `One random position, less Node's ${ms(single.node)}`;
  if (!twsearch) report(cold, ms(own));
  else
    report(cold, `${ms(own)}, twsearch ${ms(single.theirs)}`, own / single.theirs, { atMost: 1 });
}

export function benchContest(folder: string): void {
  const random = seededRandom('contest');
  const positions = range(1000).map(() => scrambled(1 + random(30), random));
  let solutions: (string | null)[] = [];
  const baseline = millisecondsOf(() => {
    solutions = positions.map((position) => solveByBreadthFirst(position, CONTEST_LIMIT));
  });
  const { ours, node } = raceProcesses(101, {
    ours: commandOn(join(folder, 'contest.txt'), positions, solutions, CONTEST_LIMIT),
    node: emptyNode(folder),
  });
  const work = '1,000 contest positions, whole process';
  report(work, `${ms(ours)}, empty Node ${ms(node)}`, ours / node, { atMost: 4 });
  report('  against the baseline on all', `${ms(ours)}, baseline ${ms(baseline)}`, ours / baseline);
}

/** To other goals than the toy's own. Each solver is new, so its time includes its table. */
export function benchPairs(): void {
  const random = seededRandom('pairs');
  const some = range(SINGLES).map(() => [randomPosition(random), randomPosition(random)]);
  function fromCold(position: Position, goal?: Position) {
    const solver = new WheelsSolver({ toy: 'classic', goal });
    const moves = finish(solver.shortest(position));
    assert.deepEqual(applyMoves(position, moves), goalOf(solver.target));
    return { length: moves.length, bytes: solver.bytes };
  }
  const { pair, classic } = race(SINGLES, {
    pair: (round) => fromCold(some[round][0], some[round][1]),
    classic: (round) => fromCold(some[round][0]),
  });
  const figures = `${ms(pair)}, to the classic's goal ${ms(classic)}`;
  report('A random pair from cold', figures, pair / classic, { atMost: 3 });

  // The way back from the goal to a hardest position is as long, and leads to a goal of no symmetry.
  const runs = HARDEST.slice(0, SINGLES).map((goal) => {
    const started = performance.now();
    return { ...fromCold(GOAL, goal), time: performance.now() - started };
  });
  assert.ok(runs.every(({ length }) => length === MAX_DISTANCE));
  const time = Math.max(...runs.map((run) => run.time));
  const bytes = Math.max(...runs.map((run) => run.bytes));
  report('A pair 26 apart from cold, against a second', ms(time), time / 1000, { atMost: 1 });
  report('  its memory, against 128 MB', megabytes(bytes), bytes / 128e6, { atMost: 1 });
}

export function benchWheels(folder: string, rivals: Rivals): void {
  randomPositions(folder, rivals);
  const solver = new WheelsSolver();
  assert.equal(finish(solver.solve(HARDEST[0]))?.length, MAX_DISTANCE);
  report('All memory for one 26-move position', megabytes(solver.bytes));
}
