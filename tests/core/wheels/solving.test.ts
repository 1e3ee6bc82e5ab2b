import { describe, expect, it } from 'vitest';
import { solveByBreadthFirst } from '../../../scripts/bench/baseline';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { solveAll } from '../../../src/core/wheels/batch';
import { countWithin, HARDEST, POSITIONS_AT } from '../../../src/core/wheels/census';
import { isReal } from '../../../src/core/wheels/faults';
import { applyMove, applyMoves, CONTEST_LIMIT, MAX_DISTANCE } from '../../../src/core/wheels/moves';
import { toDigits } from '../../../src/core/wheels/notation';
import { GOAL, LAST_PIECE, SLOTS } from '../../../src/core/wheels/position';
import { randomPosition, scrambled } from '../../../src/core/wheels/deal';
import { WheelsSolver } from '../../../src/core/wheels/solver/solvers';
import { finish } from '../../../src/core/work';
import {
  CENSUS,
  EIGHTEEN,
  numbersIn,
  TOY_CENSUS,
  UNREAL,
  WHEELS_CASES,
} from '../../harness/fixtures';
import { solve, solver } from '../../harness/solver';

const oneAtEachDistance = range(MAX_DISTANCE + 1).map((distance) =>
  WHEELS_CASES.find(({ solution }) => solution.length === distance),
);

const resultOf = (step) => (step.done ? step.value : undefined);

function solveBatch(positions, limit, using = solver) {
  const answers = [];
  const record = (digits, index) => (answers[index] = digits);
  finish(solveAll(using, Uint8Array.from(positions.flat()), limit, record));
  return answers;
}

describe('the solver', () => {
  it('gives the known answer from a cold start, at every distance', () => {
    const found = oneAtEachDistance.map(({ position }) => solve(position, 26, new WheelsSolver()));
    expect(found).toEqual(oneAtEachDistance.map(({ solution }) => solution));
  });

  it.each([CONTEST_LIMIT, MAX_DISTANCE])('gives every known answer within %i moves', (limit) => {
    const positions = WHEELS_CASES.map(({ position }) => position);
    expect(solveBatch(positions, limit)).toEqual(
      WHEELS_CASES.map(({ solution }) => (solution.length <= limit ? solution : null)),
    );
  });

  it('finds a solution at the limit, and none beyond it', () => {
    for (const { position, solution } of oneAtEachDistance.slice(1)) {
      expect(solve(position, solution.length)).toBe(solution);
      expect(solve(position, solution.length - 1)).toBeNull();
    }
  });

  it('solves the position on which the contest gives up', () => {
    expect(solve(numbersIn(EIGHTEEN))).toBe('322143414322123441');
  });

  it('answers null for an unreal position, and goes on to the next', () => {
    expect(solveBatch([numbersIn(UNREAL), applyMove(GOAL, 1)], 26)).toEqual([null, '3']);
  });

  it.each([3, MAX_DISTANCE])('is not misled by any one wrong piece, within %i', (limit) => {
    const near = applyMoves(GOAL, [1, 2]);
    const positions = range(SLOTS).flatMap((slot) =>
      range(LAST_PIECE + 1).map((piece) => near.with(slot, piece)),
    );
    expect(solveBatch(positions, limit, new WheelsSolver())).toEqual(
      positions.map((position) => (String(position) === String(near) ? '43' : null)),
    );
  });

  it.each([0, 3, CONTEST_LIMIT, 18])(
    'answers a batch in order from a cold start, within %i',
    (limit) => {
      const pieces = Uint8Array.from(WHEELS_CASES.flatMap(({ position }) => position));
      const answers = [];
      const progress = [
        ...solveAll(new WheelsSolver(), pieces, limit, (...answer) => answers.push(answer)),
      ];
      expect(answers).toEqual(
        WHEELS_CASES.map(({ solution }, index) => [
          solution.length <= limit ? solution : null,
          index,
        ]),
      );
      expect(progress.at(-1)).toBe(1);
      expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    },
  );

  it('builds no more of a table than a low limit can use', () => {
    const fresh = new WheelsSolver();
    solveBatch(Array(20_000).fill(applyMove(GOAL, 1)), 3, fresh);
    expect(fresh.bytes).toBeLessThan(50_000);
  });

  it('is not upset by searches that are paused, interleaved or abandoned', () => {
    const fresh = new WheelsSolver();
    const cases = oneAtEachDistance.slice(18, 23);
    const works = cases.map(({ position }) => fresh.solve(position));
    const found = [];
    for (let step = 0; step < 30; step++) {
      works.forEach((work, index) => (found[index] ??= resultOf(work.next())));
    }
    for (const index of [3, 0, 2, 1]) found[index] ??= finish(works[index]);
    expect(found.slice(0, 4).map(toDigits)).toEqual(cases.slice(0, 4).map((it) => it.solution));
  });
});

describe('a plain two-way search', () => {
  it('gives the known answers itself', () => {
    const near = oneAtEachDistance.slice(0, 19);
    expect(near.map(({ position }) => solveByBreadthFirst(position, 16))).toEqual(
      near.map(({ solution }) => (solution.length <= 16 ? solution : null)),
    );
  });

  it('agrees with the solver on seeded scrambles', () => {
    const random = seededRandom('scrambles');
    const positions = range(180).map((index) => scrambled(1 + (index % 45), random));
    const expected = positions.map((position) => solveByBreadthFirst(position, 16));
    expect(positions.map((position) => solve(position, 16))).toEqual(expected);
    const sixfold = (list) => range(6).flatMap(() => list);
    expect(solveBatch(sixfold(positions), 16, new WheelsSolver())).toEqual(sixfold(expected));
  });

  it('agrees with the solver on seeded random positions', () => {
    const random = seededRandom('uniform');
    const positions = range(2).map(() => randomPosition(random));
    expect(positions.map((position) => solve(position))).toEqual(
      positions.map((position) => solveByBreadthFirst(position, 26)),
    );
  });
});

describe('the census that ships', () => {
  it('has the known counts, which add up to every arrangement of the pieces', () => {
    expect(POSITIONS_AT).toEqual({ classic: CENSUS, ...TOY_CENSUS });
    expect(POSITIONS_AT.classic).toHaveLength(MAX_DISTANCE + 1);
    expect(countWithin(POSITIONS_AT.classic)).toBe(113_400 * 55_440);
  });

  it('counts the positions within the contest’s limit', () => {
    expect(countWithin(POSITIONS_AT.classic, CONTEST_LIMIT)).toBe(33_034_627);
  });

  it('lists 622 different real positions, each of which takes 26 moves', () => {
    expect(new Set(HARDEST.filter((position) => isReal(position)).map(String)).size).toBe(622);
    expect(solveBatch(HARDEST, 26).map((digits) => digits.length)).toEqual(Array(622).fill(26));
  });
});
