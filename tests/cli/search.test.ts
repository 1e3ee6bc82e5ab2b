/** The search and the shrinking of `fewest stress`, on programs that run in this process. */
import { describe, expect, it } from 'vitest';
import { courtyardStress, wheelsStress } from '../../src/cli/stress/puzzles';
import { search } from '../../src/cli/stress/search';
import { solve } from '../reference/wheels';
import { COURTYARD_MISTAKES, courtyardProgram } from '../reference/wrongCourtyard';
import { WHEELS_MISTAKES, wheelsProgram } from '../reference/wrongWheels';
import { everyYard } from '../reference/yards';

const [courtyard, wheels] = [courtyardStress('1'), wheelsStress('1')];

const mistakeOf = (puzzle, program, input) => puzzle.judge(input, program(puzzle.format(input)));

async function findingOf(puzzle, program, controller = new AbortController()) {
  const test = async (input) => mistakeOf(puzzle, program, input);
  const interruption = controller.signal;
  return (await search({ puzzle, seconds: 50, interruption, test, onProgress() {} })).finding;
}

describe('a failing yard', () => {
  const tiny = [...everyYard(2, 1), ...everyYard(3, 1), ...everyYard(3, 2)];
  const small = Object.entries(COURTYARD_MISTAKES).filter(([name]) => !/byte|room/.test(name));

  it.each(small)('is as small as can be for a program that %s', async (_, mistake) => {
    const program = courtyardProgram(mistake);
    const { input, isSmallest } = await findingOf(courtyard, program);
    expect(mistakeOf(courtyard, program, input)).not.toBeNull();
    const least = tiny.find((yard) => mistakeOf(courtyard, program, yard))?.size ?? 4;
    expect([input.size, isSmallest]).toEqual([least, true]);
  });

  it('shrinks from the largest to where an overflow begins', async () => {
    const program = courtyardProgram(COURTYARD_MISTAKES['counts tiles in a signed byte']);
    expect((await findingOf(courtyard, program)).input).toMatchObject({ size: 128, colours: 1 });
  });

  it('is found among the seeded ones when the test set misses it', async () => {
    const right = courtyardProgram();
    const program = (input) => (input.startsWith('7 ') ? '0 0' : right(input));
    expect((await findingOf(courtyard, program)).input).toMatchObject({ size: 7, colours: 1 });
  });

  it('is kept when the shrinking is interrupted', async () => {
    const controller = new AbortController();
    function program(input) {
      if (input.startsWith('2 ')) controller.abort();
      return '';
    }
    expect(await findingOf(courtyard, program, controller)).toMatchObject({
      input: { size: 3 },
      isSmallest: false,
    });
  });

  it('has no link when the app would refuse it', () => {
    expect(courtyard.route(courtyard.testSet.at(-1))).toBeNull();
  });
});

describe('a failing list', () => {
  it.each([
    ['stops at 15 moves', [16], false],
    ['goes on to 17 moves', [17], false],
    ['prints the largest of the shortest', [3], false],
    ['turns the right wheel the wrong way', [1], false],
    ['does not clear the positions that it has seen', [1, 1], true],
    ['does not clear the flag that says it gave up', [17, 1], true],
  ])('of a program that %s shrinks to the distances %j', async (name, distances, together) => {
    const finding = await findingOf(wheels, wheelsProgram(WHEELS_MISTAKES[name]));
    expect(finding.input.map((position) => solve(position).length)).toEqual(distances);
    expect(finding.failsOnlyTogether).toBe(together);
  });
});
