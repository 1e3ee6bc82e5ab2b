/** The search and the shrinking of `fewest stress`, on programs that run in this process. */
import { describe, expect, it } from 'vitest';
import { courtyardStress, wheelsStress } from '../../src/cli/stress/puzzles';
import { Search } from '../../src/cli/stress/search';
import { solve } from '../harness/solver';
import { COURTYARD_MISTAKES, courtyardProgram } from '../reference/wrongCourtyard';
import { WHEELS_MISTAKES, wheelsProgram } from '../reference/wrongWheels';
import { everyYard } from '../harness/yards';

const [courtyard, wheels] = [courtyardStress('1'), wheelsStress('1')];

const mistakeOf = (puzzle, program, input) => puzzle.judge(input, program(puzzle.format(input)));

const searchOf = (
  puzzle,
  test,
  { seconds = 50, timeout = 50, controller = new AbortController() } = {},
) =>
  new Search({ puzzle, seconds, timeout, interruption: controller.signal, test, onProgress() {} });

function faultOf(puzzle, program, input) {
  const mistake = mistakeOf(puzzle, program, input);
  return mistake && { verdict: mistake.reason, mistake };
}

async function findingOf(puzzle, program, controller?) {
  const search = searchOf(puzzle, async (input) => faultOf(puzzle, program, input), { controller });
  return search.shrunk(await search.firstFailure());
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
    ['takes the smallest way out from the goal, but for half turns', [8], false],
    ['turns the right wheel the wrong way', [1], false],
    ['does not clear the positions that it has seen', [1, 1], true],
    ['does not clear the flag that says it gave up', [17, 1], true],
  ])('of a program that %s shrinks to the distances %j', async (name, distances, together) => {
    const finding = await findingOf(wheels, wheelsProgram(WHEELS_MISTAKES[name]));
    expect(finding.input.map((position) => solve(position).length)).toEqual(distances);
    expect(finding.failsOnlyTogether).toBe(together);
  });
});

describe('a program that runs out of time on more than four positions', () => {
  const limited = (mistake?) => async (list) =>
    list.length > 4
      ? { verdict: 'Time limit.', isTimeLimit: true }
      : faultOf(wheels, wheelsProgram(mistake), list);

  it('still shows its wrong answer', async () => {
    const search = searchOf(wheels, limited({ positions: (all) => all.slice(0, 3) }));
    expect((await search.firstFailure()).verdict).toContain('The line is missing');
  });

  it.each([
    ['is only slow if the halves are slow too', 0, false],
    ['hangs if the halves take no time', 1000, true],
  ])('%s', async (_, timeout, hangs) => {
    const search = searchOf(wheels, limited(), { seconds: -1, timeout });
    expect(await search.firstFailure()).toBeNull();
    expect([search.passed, search.tooManyCases, search.hang !== null]).toEqual([13, 5, hangs]);
  });
});
