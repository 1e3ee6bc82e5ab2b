import { describe, expect, it } from 'vitest';
import { bestAnswer, costsOf } from '../../../src/core/courtyard/solve';
import { EXTRAS, generateYard } from '../../../src/core/courtyard/generate';
import { searchExhaustively } from '../../reference/courtyard';
import { everyYard } from '../../harness/yards';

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
