import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRandom, shuffled } from '../../src/core/random';

function drawsFrom(seed) {
  const random = seededRandom(seed);
  return range(6).map(() => random(1000));
}

describe('seeded numbers', () => {
  it('never change, because people share seeds', () => {
    expect(drawsFrom('fewest')).toMatchInlineSnapshot(`
      [
        735,
        67,
        532,
        696,
        307,
        454,
      ]
    `);
  });

  it('differ for seeds that are nearly the same', () => {
    const seeds = ['', 'a', 'b', 'ab', 'ba', 'A', 'я', '2025-01-01', '2025-01-02'];
    expect(new Set(seeds.map((seed) => drawsFrom(seed).join())).size).toBe(seeds.length);
  });

  it('shuffle into every order about equally often', () => {
    const random = seededRandom('fair');
    const orders = range(6000).map(() => shuffled(['a', 'b', 'c'], random).join(''));
    for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
      expect(Math.abs(orders.filter((each) => each === order).length - 1000)).toBeLessThan(100);
    }
  });
});
