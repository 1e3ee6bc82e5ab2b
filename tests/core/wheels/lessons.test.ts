import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { randomPosition } from '../../../src/core/wheels/deal';
import { isReal } from '../../../src/core/wheels/faults';
import {
  adviseExercise,
  coachExercise,
  dealExercise,
  demonstrationOf,
  solutionOf,
} from '../../../src/core/wheels/lessons/exercises';
import {
  AIDS,
  EXERCISE_COUNTS,
  isUnaided,
  LESSON_IDS,
  LESSONS,
  meetsGoal,
} from '../../../src/core/wheels/lessons/lessons';
import { coach } from '../../../src/core/wheels/method/coach';
import { hintOf } from '../../../src/core/wheels/method/hints';
import { METHODS } from '../../../src/core/wheels/method/stages';
import { applyMoves, MOVES, turnsOf } from '../../../src/core/wheels/moves';
import { fromDigits } from '../../../src/core/wheels/notation';
import { BLANK, GOAL } from '../../../src/core/wheels/position';
import { casesOf, followAdvice } from '../../reference/method';

const reaches = (exercise, moves) => meetsGoal(exercise, applyMoves(exercise.start, moves));

describe.each(LESSON_IDS)('the lesson on %s', (lesson) => {
  const indices = range(LESSONS[lesson].exercises.length);

  it('has a demonstration that keeps to the rule, and marks a piece that is not dimmed', () => {
    const { exercise, moves } = demonstrationOf(lesson);
    for (const count of range(moves.length)) {
      const made = moves.slice(0, count);
      const { next, isMistake, back, step, target, piece, dimmed } = coachExercise(exercise, made);
      expect({ next, isMistake, back }).toEqual({ next: moves[count], isMistake: false, back: [] });
      expect(step.trick.join('')).toMatch(lesson === 'shortcuts' ? /^(\d{4})?$/ : /^(1234){0,2}$/);
      if (lesson === 'turning' || lesson === 'reversing') continue;
      expect(applyMoves(exercise.start, made)[target.from]).toBe(piece);
      expect(dimmed).not.toContain(target.from);
    }
    expect(reaches(exercise, moves)).toBe(true);
  });

  it('fades its aids, and ends with none', () => {
    const aids = LESSONS[lesson].exercises.map(({ aid = 'shown' }) => aid);
    expect(aids).toEqual(aids.toSorted((a, b) => AIDS.indexOf(a) - AIDS.indexOf(b)));
    expect(isUnaided(aids.at(-1))).toBe(true);
    expect(aids).toHaveLength(EXERCISE_COUNTS[lesson]);
  });

  it('takes its own solutions for no miss, and asks only where there is one answer', () => {
    for (const index of indices) {
      const exercise = dealExercise(lesson, index, 'clean');
      const moves = solutionOf(exercise);
      const advice = range(moves.length + 1).map((n) =>
        adviseExercise(exercise, moves.slice(0, n)),
      );
      expect(advice.filter(({ isMiss }) => isMiss)).toEqual([]);
      const { piece, target } = advice[0].coaching;
      if (exercise.aid !== 'asked' || !target) continue;
      const { start, goal } = exercise;
      const slots = (wanted) => range(21).filter(wanted);
      expect(slots((at) => start[at] === piece && goal[at] !== piece)).toEqual([target.from]);
      expect(slots((at) => start[at] !== piece && goal[at] === piece)).toEqual([target.to]);
    }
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

const WHOLE = { goal: GOAL, guide: { kind: 'method', stages: 9 } };

it('keeps the exercises of earlier releases at their numbers, with their aids', () => {
  const released = {
    turning: 3,
    carrying: 3,
    pairs: 3,
    trick: 3,
    'set-up': 4,
    doubled: 6,
    shuffle: 2,
  };
  for (const [lesson, count] of Object.entries(released)) {
    expect(LESSONS[lesson].exercises.slice(0, count).filter(({ aid }) => aid)).toEqual([]);
  }
});

it('ends in a whole shuffle with no aid, in which no move is a miss', () => {
  const exercise = dealExercise(LESSON_IDS.at(-1), 0, '1');
  expect(exercise).toMatchObject({ goal: GOAL, aid: 'none' });
  const moves = [...solutionOf(exercise).slice(0, 40), ...fromDigits('1212121212')];
  expect(adviseExercise(exercise, moves).isMiss).toBe(false);
});

it('reviews every case of every separator', () => {
  const caseOf = (stage, position) =>
    `${stage} ${position.indexOf(METHODS.classic.stages[stage].piece)}`;
  const all = [4, 5, 6, 7, 8].flatMap((stage) =>
    casesOf(METHODS.classic, stage)
      .map((position) => caseOf(stage, position))
      .filter((each) => each !== caseOf(stage, GOAL)),
  );
  const dealt = LESSONS.review.exercises.flatMap(({ first }, index) =>
    range(30).map((seed) => caseOf(first, dealExercise('review', index, String(seed)).start)),
  );
  expect(all).toHaveLength(40);
  expect(new Set(dealt)).toEqual(new Set(all));
});

it('drills reversing: either way round will do, and the wrong order is a miss', () => {
  const exercise = {
    ...dealExercise('reversing', 2, '1'),
    start: applyMoves(GOAL, fromDigits('1112 2143 4111'.replaceAll(' ', ''))),
    guide: { kind: 'trick', repeats: 1, setUp: [1, 1, 1, 2] },
  };
  const after = (digits) => adviseExercise(exercise, fromDigits(digits));
  expect(after('33321234').coaching).toMatchObject({ phase: 'undo', next: 4 });
  expect(after('1112123441')).toMatchObject({ isMiss: false, rest: [1, 1] });
  expect(after('111212344111').rest).toEqual([]);
  expect(after('111212343')).toMatchObject({
    isMiss: true,
    coaching: { mistake: { kind: 'undoOrder', wheel: 'right' } },
  });
});

it('never outlines the two blue triangles in turn for ever, whichever way a wheel is turned', () => {
  for (const seed of range(100)) {
    const exercise = dealExercise('pairs', seed % 3, String(seed));
    const made = [];
    for (let turns = 0; !reaches(exercise, made); turns++) {
      expect(turns).toBeLessThan(16);
      const coaching = coachExercise(exercise, made);
      const { piece, place } = hintOf(coaching, 1);
      // Always clockwise, with the wheel that the caption names, until the piece is at its place.
      const move = coaching.turns[0].moves[0] % 2 === 1 ? 1 : 2;
      const marked = GOAL.map((_, slot) =>
        Number(slot === piece || (piece > 8 && piece < 12 && slot === piece + 12)),
      );
      const clicks = range(6).find((n) => applyMoves(marked, Array(n).fill(move))[place] === 1);
      expect(clicks).toBeGreaterThan(0);
      made.push(...Array(clicks).fill(move));
    }
  }
});

describe('the shortcuts', () => {
  const random = seededRandom('shortcuts');
  const shuffles = range(100).map(() => randomPosition(random));
  const withShortcuts = (start) =>
    solutionOf({ ...WHOLE, start, guide: { ...WHOLE.guide, toBeat: 200 } });
  const mean = (solve) => shuffles.reduce((sum, start) => sum + solve(start).length, 0) / 100;

  it('take a solve from about 110 moves to about 83', () => {
    expect(Math.abs(mean((start) => solutionOf({ ...WHOLE, start })) - 110)).toBeLessThan(2);
    expect(Math.abs(mean(withShortcuts) - 83)).toBeLessThan(2);
  });

  it('are no mistakes in a game', () => {
    for (const start of shuffles.slice(0, 5)) {
      const moves = withShortcuts(start);
      expect(applyMoves(start, moves)).toEqual(GOAL);
      const isMistake = (count) => coach('classic', start, moves.slice(0, count)).isMistake;
      expect(range(moves.length + 1).filter(isMistake)).toEqual([]);
    }
  });

  it.each([1, 2, 3])('keep their mirror in exercise %i, whatever the first click', (index) => {
    for (const seed of ['1', '2', '3']) {
      const exercise = dealExercise('shortcuts', index, seed);
      const { letters } = coachExercise(exercise, []);
      for (const move of [1, 2, 3, 4]) {
        expect(coachExercise(exercise, [move]).letters).toEqual(letters);
      }
    }
  });

  it('are needed in their last exercise', () => {
    const exercise = dealExercise('shortcuts', 4, '1');
    const plain = solutionOf({ ...exercise, guide: { kind: 'method', stages: 8 } });
    expect(adviseExercise(exercise, plain)).toMatchObject({ rest: [], isMiss: true });
  });
});
