import { describe, expect, it } from 'vitest';
import { solveByBreadthFirst } from '../../../scripts/bench/baseline';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { positionAtDistance } from '../../../src/core/wheels/deal';
import { HARDEST } from '../../../src/core/wheels/hardest';
import { faultsOf } from '../../../src/core/wheels/faults';
import { applyMove } from '../../../src/core/wheels/moves';
import { GOAL } from '../../../src/core/wheels/position';
import { wheelsSamples } from '../../../src/core/wheels/samples';
import { randomPosition } from '../../../src/core/wheels/scramble';
import { finish } from '../../../src/core/work';
import { numbersIn } from '../../reference/fixtures';
import { solve, solver } from '../../reference/wheels';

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

describe('the test inputs', () => {
  const samples = finish(wheelsSamples(solver, 'traps'));
  const positionsIn = ({ input }) => input.trim().split('\n').slice(1).map(numbersIn);
  const named = (name) => positionsIn(samples.find((sample) => sample.name === name));

  it('have a true count, and the output of a plain search', () => {
    for (const sample of samples) {
      const lines = positionsIn(sample).map((position) => {
        const digits = solveByBreadthFirst(position, 16) ?? 'NO SOLUTION WAS FOUND IN 16 STEPS';
        return `${digits || 'PUZZLE ALREADY SOLVED'}\n`;
      });
      expect(parseInt(sample.input)).toBe(lines.length);
      expect(sample.output).toBe(lines.join(''));
    }
  });

  it('cover every distance within the limit, and both sides of it', () => {
    const distances = (name) => new Set(named(name).map((position) => solve(position).length));
    expect(distances('distances-0-to-16')).toEqual(new Set(range(17)));
    expect(distances('distances-16-and-17')).toEqual(new Set([16, 17]));
  });

  it('cover both kinds of tie: a half turn, and a start on either wheel', () => {
    const kinds = named('ties').map((position) => {
      const best = solve(position);
      const begins = (move) => solve(applyMove(position, move), best.length - 1) !== null;
      if ([1, 3].some(begins) && [2, 4].some(begins)) return 'either wheel';
      return /111|222/.test(best) ? 'half turn' : 'no tie';
    });
    expect(new Set(kinds)).toEqual(new Set(['half turn', 'either wheel']));
  });

  it('come out the same from the same seed', () => {
    expect(finish(wheelsSamples(solver, 'traps'))).toEqual(samples);
  });
});
