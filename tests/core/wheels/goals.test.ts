import { describe, expect, it } from 'vitest';
import { solveByBreadthFirst } from '../../../scripts/bench/baseline';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { HARDEST } from '../../../src/core/wheels/census';
import { randomPosition } from '../../../src/core/wheels/deal';
import { isReal } from '../../../src/core/wheels/faults';
import { applyMoves } from '../../../src/core/wheels/moves';
import { fromDigits } from '../../../src/core/wheels/notation';
import { patternsFor } from '../../../src/core/wheels/patterns';
import { GOAL } from '../../../src/core/wheels/position';
import { createSolvers, WheelsSolver } from '../../../src/core/wheels/solver/solvers';
import { emptyTable } from '../../../src/core/wheels/solver/table';
import { GOALS, TOYS } from '../../../src/core/wheels/toys';
import { finish } from '../../../src/core/work';
import { GOAL_CASES, numbersIn, SIXTEEN } from '../../harness/fixtures';
import { solve } from '../../harness/solver';

const solverOf = createSolvers();

describe('solving to any goal', () => {
  it('gives every known solution and its ties', () => {
    for (const { position, goal, solution, ties } of GOAL_CASES) {
      const solver = solverOf({ toy: TOYS.find((toy) => isReal(goal, 0, toy)), goal });
      expect(solve(position, undefined, solver)).toBe(solution);
      const all = finish(solver.allShortest(position));
      expect(all[0]).toBe(solution);
      expect(all).toEqual([...new Set(all)].toSorted());
      expect(
        all.map((digits) => [digits.length, applyMoves(position, fromDigits(digits))]),
      ).toEqual(range(ties).map(() => [solution.length, goal]));
    }
  });

  // Each coloured separator may swap with the grey one at the nearer end of its wheel.
  const PLACES = {
    upperLeft: [6, 8],
    lowerLeft: [2, 0],
    upperRight: [18, 20],
    lowerRight: [14, 12],
  };
  const swap = (position, [a, b]) => position.with(a, position[b]).with(b, position[a]);

  it.each([
    ['both mirrors', Object.keys(PLACES), 1],
    ['the mirror from top to bottom', ['upperLeft', 'lowerLeft'], 2],
    ['the mirror from left to right', ['upperLeft', 'upperRight'], 2],
    ['the symmetry of a half turn', ['upperLeft', 'lowerRight'], 2],
    ['no symmetry', ['upperLeft'], 4],
  ])('agrees with a plain search for a goal with %s', (name, places, weight) => {
    const goal = places.map((place) => PLACES[place]).reduce(swap, GOAL);
    expect(emptyTable(goal).goal.weight).toBe(weight);
    const [solver, random] = [solverOf({ toy: 'classic', goal }), seededRandom(name)];
    const positions = range(60).map((index) =>
      applyMoves(
        goal,
        range(index % 30).map(() => 1 + random(4)),
      ),
    );
    expect(positions.map((position) => solve(position, 14, solver))).toEqual(
      positions.map((position) => solveByBreadthFirst(position, 14, goal)),
    );
  });

  it('takes an Avenger to exactly the goal that is given', () => {
    const renamed = GOAL.map((piece) => ({ 3: 5, 4: 6, 5: 3, 6: 4 })[piece] ?? piece);
    expect(solve(renamed, undefined, solverOf({ toy: 'avenger' }))).toBe('');
    expect(solve(renamed, 10, solverOf({ toy: 'avenger', goal: GOAL }))).toBe(
      solveByBreadthFirst(renamed, 10),
    );
  });

  it('tells "not found" from "solved already"', () => {
    const solver = solverOf({ toy: 'classic' });
    expect(finish(solver.allShortest(GOAL))).toEqual(['']);
    expect(finish(solver.allShortest(numbersIn(SIXTEEN), 15))).toEqual([]);
    expect(finish(solver.solve(GOALS.novice))).toBeNull();
    expect(() => finish(solver.shortest(GOALS.novice))).toThrow('other pieces');
    expect(() => new WheelsSolver({ toy: 'classic', goal: GOALS.novice })).toThrow('other pieces');
  });

  it('keeps the solvers of the toys’ own goals, and of the two other goals used last', () => {
    const random = seededRandom('kept');
    const [a, b, c] = range(3).map(() => ({ toy: 'classic', goal: randomPosition(random) }));
    const [own, first, second] = [{ toy: 'classic' }, a, b, a, c].map(solverOf);
    expect(solverOf({ toy: 'classic' })).toBe(own);
    expect(solverOf(a)).toBe(first);
    expect(solverOf(b)).not.toBe(second);
  });
});

describe('the gallery', () => {
  it.each([
    ['classic', 12],
    ['avenger', 12],
    ['novice', 4],
    ['challenger', 4],
  ])('has different patterns of the pieces of the %s', (toy, count) => {
    const goals = [GOALS[toy], ...patternsFor(toy).map(({ goal }) => goal)];
    expect(new Set(goals.map(String)).size).toBe(count + 1);
  });

  it('has an antipode as far from the classic’s goal as any position', () => {
    expect(HARDEST).toContainEqual(
      patternsFor('classic').find(({ name }) => name === 'antipode').goal,
    );
  });
});
