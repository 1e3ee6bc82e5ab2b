import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addResults, merged, useResults } from '../../src/store/game/results';

const BEST = { puzzle: 'wheels', level: '3', help: 'none', moves: 5, par: 3, milliseconds: 9000 };

describe('best results', () => {
  it.each([
    ['more moves, however quick', { moves: 6, milliseconds: 1 }],
    ['as many moves, but slower', { milliseconds: 9001 }],
    ['fewer moves, but further from par', { moves: 4, par: 1 }],
  ])('are not displaced by %s', (_, change) => {
    const worse = { ...BEST, ...change };
    expect([merged([BEST], [worse]), merged([worse], [BEST])]).toEqual([[BEST], [BEST]]);
  });

  it('are kept apart by puzzle, level and help', () => {
    const changes = [{ puzzle: 'courtyard' }, { level: '6' }, { help: 'hints' }];
    const others = changes.map((change) => ({ ...BEST, ...change }));
    expect(merged([BEST], others)).toHaveLength(4);
  });

  it('are the same in whatever order tabs merge them, and however often', () => {
    const results = fc.array(
      fc.record({
        puzzle: fc.constantFrom('wheels', 'courtyard'),
        level: fc.constantFrom('3', 'daily'),
        help: fc.constantFrom('none', 'coach'),
        moves: fc.integer({ min: 3, max: 6 }),
        par: fc.constant(3),
        milliseconds: fc.nat(3),
      }),
    );
    const asSet = (list) => new Set(list.map((result) => JSON.stringify(result)));
    const property = fc.property(results, results, results, (a, b, c) => {
      expect(asSet(merged(merged(a, b), c))).toEqual(asSet(merged(merged(c, a), merged(b, a))));
    });
    fc.assert(property, { seed: 1 });
  });

  it('do not change when nothing is better, or saving them would never end', () => {
    addResults([BEST]);
    const before = useResults.getState();
    addResults([{ ...BEST }, { ...BEST, moves: 9 }]);
    expect(useResults.getState()).toBe(before);
  });
});
