import { describe, expect, it } from 'vitest';
import { bestAnswer, costsOf } from '../../../src/core/courtyard/costs';
import { EXTRAS, generateYard } from '../../../src/core/courtyard/generate';
import { courtyardSamples } from '../../../src/core/courtyard/samples';
import { canCover, countOn, linesIn, searchExhaustively, stateOf } from '../../reference/courtyard';
import { numbersIn } from '../../reference/fixtures';
import { everyYard, yardFrom } from '../../reference/yards';

describe('a generated yard', () => {
  it.each([3, 4, 5, 8, 13, 50, 200])('has the cost asked for at size %i', (size) => {
    for (const colours of [2, 3, size - 1, size, 2000]) {
      for (const extra of EXTRAS) {
        for (const seed of size < 50 ? ['a', 'b', 'c', 'd'] : ['a']) {
          const yard = generateYard({ seed, size, colours, extra });
          expect([yard.size, yard.colours, yard.tiles.length]).toEqual([size, colours, size ** 2]);
          expect(yard.tiles.every((tile) => tile >= 1 && tile <= colours)).toBe(true);
          expect(bestAnswer(costsOf(yard)).strokes).toBe(size + extra);
        }
      }
    }
  });

  it.each([
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
    [2, 4],
    [3, 1],
    [3, 2],
    [4, 1],
  ])('is refused at size %i with %i colours only if no such yard exists', (size, colours) => {
    const fewest = (yard) => Math.min(...searchExhaustively(yard).costs.filter(Boolean));
    const existing = new Set(everyYard(size, colours).map(fewest));
    const made = EXTRAS.map((extra) => generateYard({ seed: 'a', size, colours, extra }));
    expect(made.map((yard) => yard && fewest(yard))).toEqual(
      EXTRAS.map((extra) => (existing.has(size + extra) ? size + extra : null)),
    );
  });

  it.each([null, 0, 1, 2])('depends on its seed alone, with extra = %s', (extra) => {
    const make = (seed) => generateYard({ seed, size: 9, colours: 5, extra });
    expect(make('one')).toEqual(make('one'));
    expect(make('one')).not.toEqual(make('two'));
  });
});

describe.each(['first', 'second'])('the test inputs from the %s seed', (seed) => {
  const samples = courtyardSamples(seed).map(({ name, input, output }) => {
    const [[, colours], ...rows] = input.trim().split('\n').map(numbersIn);
    const [strokes, colour] = numbersIn(output.trim());
    return { name, yard: yardFrom(rows, colours), strokes, colour };
  });

  it('have distinct names and right answers', () => {
    expect(new Set(samples.map(({ name }) => name)).size).toBe(samples.length);
    for (const { yard, strokes, colour } of samples) {
      expect({ strokes, colour }).toEqual(bestAnswer(costsOf(yard)));
    }
  });

  it('need each case of the theory along each axis', () => {
    const cases = samples
      .filter(({ yard }) => yard.size === 5)
      .map(({ yard, strokes, colour }) => {
        const extra = strokes - yard.size;
        const ready = (axis) =>
          linesIn(5).filter((it) => it.axis === axis && countOn(stateOf(yard), it, colour) >= 2);
        const serves = (axis) =>
          extra < 2 ? canCover(yard, colour, axis, extra) : ready(axis).length >= 2;
        const axes = ['row', 'column'].filter(serves);
        if (axes.length > 0) return `N+${extra} by ${axes.join(' or ')}`;
        return 'N+2 by a chain';
      });
    expect(cases).toEqual([
      ...[0, 1, 2].flatMap((extra) => [`N+${extra} by row`, `N+${extra} by column`]),
      'N+2 by a chain',
      'N+2 by a chain',
    ]);
  });

  it('include the smallest yard, an impossible one, and the largest at each cost', () => {
    const answers = samples.map(({ yard, strokes }) => `${yard.size}: ${strokes}`);
    expect(answers).toEqual(
      expect.arrayContaining(['2: 2', '4: 0', '200: 200', '200: 201', '200: 202']),
    );
  });
});
