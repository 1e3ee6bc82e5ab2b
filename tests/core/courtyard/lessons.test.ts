import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  adviseExercise,
  dealExercise,
  demonstrationOf,
  LESSONS,
  pairsOf,
} from '../../../src/core/courtyard/lessons';
import {
  allLegal,
  isFinished,
  lineCounts,
  paintworkOf,
} from '../../../src/core/courtyard/paintwork';
import { AXES } from '../../../src/core/courtyard/yard';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { finishedIn, replay } from '../../reference/courtyard';
import { everyYard, seededYards } from '../../harness/yards';

const exercisesOf = (lesson) => [
  demonstrationOf(lesson).exercise,
  ...range(5).flatMap((seed) =>
    LESSONS[lesson].exercises.map((_, index) => dealExercise(lesson, index, String(seed))),
  ),
];

const legalStrokes = (yard, made, colours) =>
  colours
    .flatMap((colour) =>
      AXES.flatMap((axis) => range(yard.size).map((index) => ({ axis, index, colour }))),
    )
    .filter((stroke) => allLegal(yard, [...made, stroke]));

describe.each([
  ['all-ready', 0],
  ['all-present', 1],
  ['two-ready', 2],
  ['one-ready', 2],
  ['few-colours', 2],
])('the lesson %s', (lesson, extra) => {
  it(`takes N + ${extra} strokes by the coach's advice`, () => {
    for (const exercise of exercisesOf(lesson)) {
      const made = [];
      for (let advice = adviseExercise(exercise, []); advice.rest.length > 0;) {
        made.push(advice.rest[0]);
        advice = adviseExercise(exercise, made);
      }
      expect(made).toHaveLength(exercise.yard.size + extra);
      expect(allLegal(exercise.yard, made) && isFinished(paintworkOf(exercise.yard, made))).toBe(
        true,
      );
    }
  });

  it('leads to the goal after any strokes', () => {
    const random = seededRandom(lesson);
    for (const exercise of exercisesOf(lesson)) {
      const { yard, colour, strokes } = exercise;
      const made = [];
      for (const count of range(yard.size + 3)) {
        const legal = legalStrokes(yard, made, count === 3 ? [1, 2, 3, 4] : [colour]);
        if (legal.length > 0) made.push(legal[random(legal.length)]);
        const { rest, backTo } = adviseExercise(exercise, made);
        const kept = made.slice(0, backTo ?? made.length);
        const whole = [...kept, ...adviseExercise(exercise, kept).rest];
        expect(rest === null).toBe(kept.length < made.length);
        expect(whole).toHaveLength(strokes);
        expect(allLegal(yard, whole) && isFinished(paintworkOf(yard, whole))).toBe(true);
      }
    }
  });
});

it('tells the two ways to N + 2 apart by how many lines have two tiles', () => {
  const mostReady = (exercise) => {
    const counts = lineCounts(paintworkOf(exercise.yard), exercise.colour);
    return Math.max(...AXES.map((axis) => counts[axis].filter((count) => count >= 2).length));
  };
  expect(Math.min(...exercisesOf('two-ready').map(mostReady))).toBeGreaterThan(1);
  expect(new Set(exercisesOf('one-ready').map(mostReady))).toEqual(new Set([1]));
});

it('finishes any yard with fewer colours than rows by two rows with like pairs, and the columns', () => {
  for (const yard of [...everyYard(3, 2), ...seededYards(200, 4, 3), ...seededYards(50, 9, 8)]) {
    const { tiles, rows, colour } = pairsOf(yard);
    const colours = tiles.map(({ row, column }) => yard.tiles[row * yard.size + column]);
    expect(colours).toEqual(
      range(yard.size).flatMap((row) => [colours[2 * row], colours[2 * row]]),
    );
    const along = (axis, indices) => indices.map((index) => ({ axis, index, colour }));
    const plan = [...along('row', rows), ...along('column', range(yard.size))];
    expect(finishedIn(replay(yard, plan))).toBe(colour);
  }
});

it('paints an impossible colour until no new line can be painted', () => {
  for (const exercise of exercisesOf('impossible')) {
    const { yard, colour } = exercise;
    const left = adviseExercise(exercise, []).rest;
    const isNew = (stroke) => !left.some((each) => isDeepStrictEqual(each, stroke));
    expect(allLegal(yard, left)).toBe(true);
    expect(legalStrokes(yard, left, [colour]).filter(isNew)).toEqual([]);
    expect(
      [1, 2].map((count) => adviseExercise(exercise, left.slice(0, count)).rest.length),
    ).toEqual([1, 0]);
  }
});
