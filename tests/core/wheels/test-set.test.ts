import { describe, expect, it } from 'vitest';
import { solveByBreadthFirst } from '../../../scripts/bench/baseline';
import { range } from '../../../src/core/lists';
import { faultsOf } from '../../../src/core/wheels/faults';
import { wheelsSamples } from '../../../src/core/wheels/samples';
import { seededLists } from '../../../src/core/wheels/stress';
import { finish } from '../../../src/core/work';
import { numbersIn, WHEELS_INPUT, WHEELS_OUTPUT } from '../../reference/fixtures';
import { solve, solver } from '../../reference/wheels';
import { WHEELS_MISTAKES, wheelsProgram } from '../../reference/wrongWheels';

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

describe('the test set', () => {
  const samples = finish(wheelsSamples(solver, 'traps'));

  it('has the answers of a plain search where solutions tie', () => {
    const ties = samples.find(({ name }) => name === 'ties');
    const lines = positionsIn(ties).map((position) => `${solveByBreadthFirst(position, 16)}\n`);
    expect(ties.output).toBe(lines.join(''));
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
