import { hash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { solveByBreadthFirst } from '../../../scripts/bench/baseline';
import { range } from '../../../src/core/lists';
import { faultsOf } from '../../../src/core/wheels/faults';
import { wheelsSamples } from '../../../src/core/wheels/samples';
import { seededLists } from '../../../src/core/wheels/stress';
import { finish } from '../../../src/core/work';
import { numbersIn, WHEELS_INPUT, WHEELS_OUTPUT } from '../../harness/fixtures';
import { solve, solver } from '../../harness/solver';
import {
  MOVE_ORDERS,
  shortestSolutions,
  tablePrograms,
  WHEELS_MISTAKES,
  wheelsProgram,
} from '../../reference/wrongWheels';

const SEEDS = ['1', '2', 'class 9b'];

const positionsIn = ({ input }) => input.trim().split('\n').slice(1).map(numbersIn);

describe.each(SEEDS)('the test set from seed %j', (seed) => {
  const samples = finish(wheelsSamples(solver, seed));
  const passesAll = (program) =>
    samples.every(({ input, output }) => `${program(input)}\n` === output);

  it('begins with the statement’s example, and has true counts and real positions', () => {
    expect(samples[0]).toMatchObject({ input: WHEELS_INPUT, output: WHEELS_OUTPUT });
    for (const sample of samples) expect(parseInt(sample.input)).toBe(positionsIn(sample).length);
    expect(samples.flatMap(positionsIn).flatMap((position) => faultsOf(position))).toEqual([]);
  });

  it('passes a right program, and catches every wrong one', () => {
    expect(passesAll(wheelsProgram())).toBe(true);
    const missed = Object.entries(WHEELS_MISTAKES).filter(([, it]) => passesAll(wheelsProgram(it)));
    expect(missed.map(([name]) => name)).toEqual([]);
  });
});

describe('a program that reverses the first way in its table from the goal', () => {
  const tiesOf = (seed) => finish(wheelsSamples(solver, seed)).slice(8).flatMap(positionsIn);
  const ties = [...SEEDS, '3', '4', '5'].map(tiesOf);
  const isCaught = (program, positions) =>
    positions.some((position) => program(position) !== solve(position));

  it.each(MOVE_ORDERS)('is caught by every seed, with the moves in order %i%i%i%i', (...order) => {
    const programWith = tablePrograms(order);
    const programs = [
      ...[8, 9, 10].map((depth) => programWith((length) => Math.min(length, depth))),
      // The two searches take turns, and either may begin.
      programWith((length) => length >> 1),
      programWith((length) => (length + 1) >> 1),
    ];
    // The last ties catch the most, so starting with them saves time.
    const caught = ties.flatMap((all) => programs.map((it) => isCaught(it, all.toReversed())));
    expect(caught).not.toContain(false);
  });

  it('is right, and passes, if its table is too shallow to hold a tie', () => {
    for (const order of MOVE_ORDERS) {
      const program = tablePrograms(order)((length) => Math.min(length, 7));
      expect(isCaught(program, ties[0])).toBe(false);
    }
  });
});

describe('the test set', () => {
  const samples = finish(wheelsSamples(solver, 'traps'));

  it('has the answers of a plain search where solutions tie', () => {
    const ties = samples.find(({ name }) => name === 'ties');
    const lines = positionsIn(ties).map((position) => `${solveByBreadthFirst(position, 16)}\n`);
    expect(ties.output).toBe(lines.join(''));
  });

  it.each([
    ['first-half', (part, meet, length) => part === 0 && meet <= length / 2],
    ['middle', (part, meet, length) => part < length / 2 && meet > length / 2],
    ['second-half', (part, meet, length) => part === length - 8 && meet === length],
  ])('has a real tie in the %s at every distance from 8 to 16', (place, isInPlace) => {
    const positions = positionsIn(samples.find(({ name }) => name === `ties-in-the-${place}`));
    const distances = positions.map((position) => {
      const [best, ...others] = shortestSolutions(position).filter((it) => !/333|444/.test(it));
      const hasTie = others.some((other) => {
        const differing = range(best.length).filter((at) => best[at] !== other[at]);
        return isInPlace(differing[0], differing.at(-1) + 1, best.length);
      });
      return hasTie && best.length;
    });
    expect(distances).toEqual(range(17).slice(8));
  });

  it('keeps the eight tests of release 1.0 as they were', () => {
    const inputs = finish(wheelsSamples(solver, '1')).map(({ input }) => input);
    expect(hash('md5', inputs.slice(0, 8).join(''))).toBe('55416f52d3f723ebf17432d0845cd057');
  });

  it('has every distance up to just beyond the limit', () => {
    const distances = samples.flatMap(positionsIn).map((position) => solve(position, 17)?.length);
    expect(distances).toEqual(expect.arrayContaining(range(18)));
  });

  it('depends on its seed alone', () => {
    expect(finish(wheelsSamples(solver, 'traps'))).toEqual(samples);
  });
});

it('the lists for a stress test grow, and hold real positions', () => {
  const seeded = seededLists(solver, '1');
  const lists = range(6).map(() => seeded.next().value);
  expect([lists[0].length, lists[5].length]).toEqual([1, 20]);
  expect(lists.flat().flatMap((position) => faultsOf(position))).toEqual([]);
});
