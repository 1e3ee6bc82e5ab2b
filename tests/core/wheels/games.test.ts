import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { positionAtDistance, randomPosition } from '../../../src/core/wheels/deal';
import { HARDEST } from '../../../src/core/wheels/census';
import { faultsOf } from '../../../src/core/wheels/faults';
import { applyMove } from '../../../src/core/wheels/moves';
import { GOAL } from '../../../src/core/wheels/position';
import { finish } from '../../../src/core/work';
import { solve, solver } from '../../harness/solver';

const deal = (distance, seed) =>
  finish(positionAtDistance(solver, distance, seededRandom(seed), HARDEST));

describe('a game', () => {
  it.each(range(26).map((index) => index + 1))('starts at exactly distance %i', (distance) => {
    const distances = ['a', 'b', 'c'].map((seed) => solve(deal(distance, seed)).length);
    expect(distances).toEqual([distance, distance, distance]);
  });

  it.each([9, 24, 26])('depends on its seed alone at distance %i', (distance) => {
    expect(deal(distance, 'one')).toEqual(deal(distance, 'one'));
    expect(deal(distance, 'one')).not.toEqual(deal(distance, 'two'));
  });

  it('finishes in exactly par when every hint is followed', () => {
    const random = seededRandom('hints');
    for (let position of range(10).map(() => randomPosition(random))) {
      for (let left = solve(position).length; left > 0; left--) {
        const hint = solve(position);
        expect(hint).toHaveLength(left);
        position = applyMove(position, Number(hint[0]));
      }
      expect(position).toEqual(GOAL);
    }
  });
});

describe('random positions', () => {
  const random = seededRandom('uniform');
  const positions = range(4400).map(() => randomPosition(random));

  it('are real', () => {
    expect(positions.flatMap((position) => faultsOf(position))).toEqual([]);
  });

  it('put the red separator in each of its 11 slots about equally often', () => {
    for (const slot of range(11).map((index) => 2 * index)) {
      const times = positions.filter((position) => position[slot] === 10).length;
      expect(Math.abs(times - 400)).toBeLessThan(70);
    }
  });
});
