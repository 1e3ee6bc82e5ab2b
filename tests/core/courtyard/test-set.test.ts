import { describe, expect, it } from 'vitest';
import { checkCourtyard } from '../../../src/core/courtyard/check';
import { costsOf } from '../../../src/core/courtyard/solve';
import { courtyardSamples } from '../../../src/core/courtyard/samples';
import { seededYards, smallerYards } from '../../../src/core/courtyard/stress';
import { range } from '../../../src/core/lists';
import { COURTYARD_INPUT, numbersIn } from '../../harness/fixtures';
import {
  COURTYARD_MISTAKES,
  courtyardProgram,
  PREFERS_LAST_COLOUR,
} from '../../reference/wrongCourtyard';
import { yardFrom } from '../../harness/yards';

const SEEDS = ['1', '2', 'class 9b'];

const isWithinContest = ({ size, colours, tiles }) =>
  colours < size &&
  size <= 200 &&
  tiles.length === size ** 2 &&
  tiles.every((tile) => tile >= 1 && tile <= colours);

describe.each(SEEDS)('the test set from seed %j', (seed) => {
  const samples = courtyardSamples(seed).map((sample) => {
    const [[, colours], ...rows] = sample.input.trim().split('\n').map(numbersIn);
    return { ...sample, yard: yardFrom(rows, colours) };
  });
  const passes = (program) => (sample) =>
    checkCourtyard(costsOf(sample.yard), program(sample.input)).kind === 'right';

  it('begins with the statement’s examples, and stays within the contest’s limits', () => {
    expect(samples.slice(0, 2)).toMatchObject([
      { input: COURTYARD_INPUT, output: '4 1\n' },
      { input: '2 1\n1 1\n1 1\n', output: '2 1\n' },
    ]);
    expect(samples.filter(({ yard }) => !isWithinContest(yard))).toEqual([]);
  });

  it('has the counts of a right program, which passes it whichever best colour it prints', () => {
    const program = courtyardProgram(PREFERS_LAST_COLOUR);
    for (const { input, output, yard } of samples) {
      const answer = program(input);
      expect(parseInt(output)).toBe(parseInt(answer));
      expect(checkCourtyard(costsOf(yard), answer).kind).toBe('right');
    }
  });

  it('catches every wrong program', () => {
    const missed = Object.entries(COURTYARD_MISTAKES).filter(([, mistake]) =>
      samples.every(passes(courtyardProgram(mistake))),
    );
    expect(missed.map(([name]) => name)).toEqual([]);
  });
});

it('the test set depends on its seed alone', () => {
  const set = courtyardSamples('a');
  expect(courtyardSamples('a')).toEqual(set);
  expect(courtyardSamples('b')).not.toEqual(set);
});

describe('the yards for a stress test', () => {
  const seeded = seededYards('1');
  const yards = range(40).map(() => seeded.next().value);

  it('run from small to the largest, within the contest’s limits', () => {
    expect([yards[0].size, Math.max(...yards.map(({ size }) => size))]).toEqual([3, 200]);
    expect(yards.every(isWithinContest)).toBe(true);
  });

  it('shrink only to smaller yards within those limits, so that shrinking ends', () => {
    const measure = ({ size, colours, tiles }) => [size, colours, tiles.reduce((a, b) => a + b, 0)];
    for (const yard of yards.slice(0, 18)) {
      for (const smaller of smallerYards(yard)) {
        const changes = measure(smaller).map((value, at) => value - measure(yard)[at]);
        expect(changes.find((change) => change !== 0)).toBeLessThan(0);
        expect(isWithinContest(smaller)).toBe(true);
      }
    }
  });
});
