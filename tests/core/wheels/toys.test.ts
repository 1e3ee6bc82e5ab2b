import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { isRealAt, solveAll } from '../../../src/core/wheels/batch';
import { DEALT_DISTANCE, positionAtDistance, randomPosition } from '../../../src/core/wheels/deal';
import { faultsOf } from '../../../src/core/wheels/faults';
import { applyMove, MAX_DISTANCE } from '../../../src/core/wheels/moves';
import { toDigits } from '../../../src/core/wheels/notation';
import { GOAL } from '../../../src/core/wheels/position';
import { createSolvers } from '../../../src/core/wheels/solver/solvers';
import { GOALS, GREATEST_DISTANCE } from '../../../src/core/wheels/toys';
import { finish } from '../../../src/core/work';
import { TOY_CASES } from '../../harness/fixtures';
import { solve } from '../../harness/solver';

const solverOf = createSolvers();

describe.each(['novice', 'challenger', 'avenger'])('the %s', (toy) => {
  const cases = TOY_CASES.filter((each) => each.toy === toy);
  const at = (distance) => cases.find(({ solution }) => solution.length === distance);
  const solver = solverOf({ toy });

  function solveBatch(positions, limit) {
    const answers = [];
    const pieces = Uint8Array.from(positions.flat());
    finish(solveAll(solver, pieces, limit, (digits) => answers.push(digits)));
    return answers;
  }

  it('gives every known answer while its table grows, and again once it is full', () => {
    const positions = cases.map(({ position }) => position);
    const solutions = cases.map(({ solution }) => solution);
    expect(solveBatch(positions, MAX_DISTANCE)).toEqual(solutions);
    finish(solver.warmUp());
    expect(solveBatch(positions, MAX_DISTANCE)).toEqual(solutions);
    expect(solver.bytes).toBeLessThan(10e6);
  });

  it('finds a solution at the limit, and none beyond it', () => {
    for (const { position, solution } of range(GREATEST_DISTANCE[toy]).map((d) => at(d + 1))) {
      expect(solve(position, solution.length, solver)).toBe(solution);
      expect(solve(position, solution.length - 1, solver)).toBeNull();
    }
  });

  it('is not upset by searches that are interleaved, or a warm-up that is abandoned', () => {
    const fresh = createSolvers()({ toy });
    const warming = fresh.warmUp();
    const some = [18, 11, 16, 13].map(at);
    const works = some.map(({ position }) => fresh.solve(position));
    const found = [];
    for (let step = 0; step < 12; step++) {
      if (step % 3 === 2) warming.next();
      works.forEach((work, index) => {
        const { done, value } = work.next();
        if (done) found[index] ??= value;
      });
    }
    expect(works.map((work, index) => toDigits(found[index] ?? finish(work)))).toEqual(
      some.map(({ solution }) => solution),
    );
  });

  it('has pieces of its own, which a shuffle keeps', () => {
    const stranger = toy === 'avenger' ? GOALS.novice : GOAL;
    const batch = { pieces: Uint8Array.from([...stranger, ...GOALS[toy]]) };
    expect([0, 1].map((index) => isRealAt(batch, index, toy))).toEqual([false, true]);
    expect(solveBatch([stranger, applyMove(GOALS[toy], 4)], 9)).toEqual([null, '2']);
    expect(faultsOf(randomPosition(seededRandom(toy), toy), toy)).toEqual([]);
  });

  it('deals a game at every distance', () => {
    const distances = range(DEALT_DISTANCE[toy] + 1);
    const deal = (distance) => finish(positionAtDistance(solver, distance, seededRandom(toy)));
    expect(distances.map((each) => solve(deal(each), undefined, solver).length)).toEqual(distances);
    expect(() => deal(DEALT_DISTANCE[toy] + 1)).toThrow(RangeError);
  });
});
