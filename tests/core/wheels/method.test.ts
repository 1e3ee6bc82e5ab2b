import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { METHODS } from '../../../src/core/wheels/method/stages';
import { movesOf, slotAfter } from '../../../src/core/wheels/method/steps';
import { solveByMethod } from '../../../src/core/wheels/method/solve';
import { applyMoves, inverse, turnsOf } from '../../../src/core/wheels/moves';
import { DISTINCT_SLOTS, GOAL } from '../../../src/core/wheels/position';
import { randomPosition } from '../../../src/core/wheels/deal';
import { GOALS, isAtGoal, TOYS } from '../../../src/core/wheels/toys';
import { finish } from '../../../src/core/work';
import { casesOf } from '../../reference/method';

const FORMS = ['1234', '1432', '3214', '3412', '2143', '2341', '4123', '4321'];

const solve = (position, toy = 'classic') => finish(solveByMethod({ toy, position }));
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** What is wrong with a solution: nothing, if each stage is made as taught and keeps the earlier. */
function faultsIn(position, toy) {
  const stages = solve(position, toy);
  const faults = stages.flatMap(({ steps }, index) => {
    const { repeats } = METHODS[toy].stages[index];
    const isAsTaught = ({ setUp, trick, undo }) =>
      repeats === 0
        ? setUp.length > 0 && trick.length + undo.length === 0
        : turnsOf(setUp).length <= 3 &&
          FORMS.some((form) => form.repeat(repeats) === trick.join('')) &&
          String(undo) === String(setUp.map(inverse).reverse());
    const after = applyMoves(position, movesOf(stages.slice(0, index + 1)));
    const areHome = METHODS[toy].stages
      .slice(0, index + 1)
      .every(({ homes }, at) => homes.every((slot) => after[slot] === stages[at].piece));
    return steps.every(isAsTaught) && areHome ? [] : [`stage ${index} of ${position}`];
  });
  const solved = isAtGoal({ toy, position: applyMoves(position, movesOf(stages)) });
  return solved ? faults : [...faults, `unsolved: ${position}`];
}

it.each([
  [[1, 2, 3, 4], { 7: 9, 9: 7, 11: 13, 13: 11, 8: 10, 10: 12, 12: 8 }],
  [[1, 2, 3, 4, 1, 2, 3, 4], { 8: 12, 12: 10, 10: 8 }],
])('the trick %j moves only its few pieces', (moves, paths) => {
  expect(DISTINCT_SLOTS.map((slot) => slotAfter(slot, moves))).toEqual(
    DISTINCT_SLOTS.map((slot) => paths[slot] ?? slot),
  );
});

describe('the classic', () => {
  it.each([
    [0, 3, 45, '3.8', 6, 1],
    [1, 5, 28, '5.8', 8, 1],
    [2, 7, 15, '10.0', 14, 2],
    [3, 9, 6, '8.0', 16, 1],
    [4, 4, 11, '11.3', 16, 1],
    [5, 6, 10, '10.8', 16, 1],
    [6, 8, 9, '11.1', 16, 1],
    [7, 10, 8, '10.5', 16, 1],
    [8, 2, 7, '9.1', 16, 1],
  ])('has the known figures in stage %i', (stage, piece, cases, average, most, mostSteps) => {
    const solved = casesOf(METHODS.classic, stage).map((position) => solve(position)[stage]);
    const lengths = solved.map((each) => movesOf([each]).length);
    expect(solved.map((each) => each.piece)).toEqual(Array(cases).fill(piece));
    expect(mean(lengths).toFixed(1)).toBe(average);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(most);
    expect(Math.max(...solved.map(({ steps }) => steps.length))).toBe(mostSteps);
  });

  it('takes at most 85 moves on average, and never more than 124', () => {
    const random = seededRandom('method');
    const lengths = range(500).map(() => movesOf(solve(randomPosition(random))).length);
    expect(mean(lengths)).toBeLessThanOrEqual(85);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(124);
  });
});

describe.each(TOYS)('the method of the %s', (toy) => {
  it('solves every case of every stage', () => {
    const method = METHODS[toy];
    const positions = method.stages.flatMap((_, stage) => casesOf(method, stage));
    expect(positions.flatMap((position) => faultsIn(position, toy))).toEqual([]);
  });

  it('solves shuffles', () => {
    const random = seededRandom(toy);
    expect(range(100).flatMap(() => faultsIn(randomPosition(random, toy), toy))).toEqual([]);
  });

  it('lists every stage of a solved toy, with no steps', () => {
    expect(solve(GOALS[toy], toy)).toEqual(
      METHODS[toy].stages.map(({ piece }) => ({ piece, steps: [] })),
    );
  });
});

it('leaves an Avenger alone whose lozenges are in another order', () => {
  expect(movesOf(solve(applyMoves(GOAL, [1, 1, 2, 2]), 'avenger'))).toEqual([]);
});
