import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { isReal } from '../../../src/core/wheels/faults';
import {
  coachExercise,
  dealExercise,
  demonstrationOf,
  solutionOf,
} from '../../../src/core/wheels/lessons/exercises';
import { LESSON_IDS, LESSONS, meetsGoal } from '../../../src/core/wheels/lessons/lessons';
import { applyMoves, MOVES, turnsOf } from '../../../src/core/wheels/moves';
import { fromDigits } from '../../../src/core/wheels/notation';
import { BLANK, GOAL } from '../../../src/core/wheels/position';
import { followAdvice } from '../../reference/method';

const reaches = (exercise, moves) => meetsGoal(exercise, applyMoves(exercise.start, moves));

describe.each(LESSON_IDS)('the lesson on %s', (lesson) => {
  const indices = range(LESSONS[lesson].exercises.length);

  it('has a demonstration that keeps to the rule, and marks a piece that is not dimmed', () => {
    const { exercise, moves } = demonstrationOf(lesson);
    for (const count of range(moves.length)) {
      const made = moves.slice(0, count);
      const { next, isMistake, back, step, target, piece, dimmed } = coachExercise(exercise, made);
      expect({ next, isMistake, back }).toEqual({ next: moves[count], isMistake: false, back: [] });
      expect(step.trick.join('')).toMatch(/^(1234){0,2}$/);
      if (lesson === 'turning') continue;
      expect(applyMoves(exercise.start, made)[target.from]).toBe(piece);
      expect(dimmed).not.toContain(target.from);
    }
    expect(reaches(exercise, moves)).toBe(true);
  });

  it('deals real, unfinished exercises that depend on the seed alone', () => {
    const dealAll = (seed) => indices.map((index) => dealExercise(lesson, index, seed));
    const exercises = dealAll('a');
    expect(exercises.filter((each) => !isReal(each.start) || reaches(each, []))).toEqual([]);
    expect(dealAll('a')).toEqual(exercises);
    expect(dealAll('b')).not.toEqual(exercises);
  });

  it('leads to each goal after stray moves at any point', () => {
    const random = seededRandom(lesson);
    for (const index of indices) {
      const exercise = dealExercise(lesson, index, 'stray');
      const solution = solutionOf(exercise);
      for (const strays of range(8)) {
        const made = solution.slice(0, random(solution.length + 1));
        made.push(...range(strays).map(() => MOVES[random(4)]));
        const moves = followAdvice((all) => coachExercise(exercise, all), made);
        expect(reaches(exercise, moves)).toBe(true);
      }
    }
  });
});

it('asks only for the pieces that a lesson is about', () => {
  const asked = (lesson, index) =>
    dealExercise(lesson, index, '1').goal.filter((piece) => piece !== BLANK);
  expect(asked('carrying', 0)).toEqual([6]);
  expect(asked('pairs', 2)).toEqual([3, 3, 5, 5]);
  expect(asked('set-up', 0)).toEqual([3, 3, 5, 5, 7, 7]);
  expect(asked('shuffle', 1)).toEqual(GOAL);
});

it('brings in set-ups of one turn, then three, then four', () => {
  for (const seed of ['1', '2', '3']) {
    const setUpOf = (index) => coachExercise(dealExercise('set-up', index, seed), []).step.setUp;
    expect(range(3).map((index) => turnsOf(setUpOf(index)).length)).toEqual([1, 3, 4]);
  }
});

it('shows the paths of the triangles that the trick swaps, and marks a wrong move in it', () => {
  const { exercise } = demonstrationOf('trick');
  expect(coachExercise(exercise, []).paths).toEqual([
    { from: 7, to: 9 },
    { from: 9, to: 7 },
    { from: 11, to: 13 },
    { from: 13, to: 11 },
  ]);
  expect(coachExercise(exercise, [1, 2, 1])).toMatchObject({ isMistake: true, back: [3] });
  expect(coachExercise(exercise, [1, 2, 1, 3])).toMatchObject({ isMistake: false, next: 3 });
});

it('leads back to the rule from another set-up, and follows its trick once that is under way', () => {
  const exercise = dealExercise('doubled', 1, '1');
  const start = GOAL.with(2, 0).with(20, 4);
  const after = (digits) => coachExercise({ ...exercise, start }, fromDigits(digits));
  expect(after('33')).toMatchObject({ isMistake: false, back: [1, 1] });
  expect(after('33341')).toMatchObject({ isMistake: false, back: [], phase: 'trick' });
});
