import { describe, expect, it } from 'vitest';
import { isReal } from '../../src/core/wheels/faults';
import { TOYS } from '../../src/core/wheels/toys';
import {
  COURTYARD_INPUT,
  EIGHTEEN,
  GOAL_CASES,
  numbersIn,
  SIXTEEN,
  SOLVED,
  UNREAL,
  WHEELS_CASES,
  WHEELS_INPUT,
  WHEELS_OUTPUT,
} from '../harness/fixtures';
import { linesOf } from '../harness/reading';
import { fewest, jsonLines } from '../harness/terminal';

const ALREADY = 'PUZZLE ALREADY SOLVED';
const none = (limit) => `NO SOLUTION WAS FOUND IN ${limit} STEPS`;

const wheels = (options, input = WHEELS_INPUT) => fewest(`wheels ${options}`, { '-': input });

describe('fewest wheels', () => {
  it.each(['', '-', 'in.txt'])('prints the contest’s output exactly, given %j', async (file) => {
    const result = await fewest(`wheels ${file}`, { [file || '-']: WHEELS_INPUT });
    expect(result).toEqual({ code: 0, out: WHEELS_OUTPUT, err: '' });
  });

  it('keeps a long output whole and in order', async () => {
    const cases = [...WHEELS_CASES, ...WHEELS_CASES, ...WHEELS_CASES];
    const { out } = await wheels('', linesOf(cases.map(({ position }) => position)));
    expect(out).toBe(
      linesOf(cases.map(({ solution }) => [solution.length > 16 ? none(16) : solution || ALREADY])),
    );
  });

  it.each([
    [0, [ALREADY, none(0), none(0)]],
    [15, [ALREADY, none(15), none(15)]],
    [17, [ALREADY, '1434332334332323', none(17)]],
    [26, [ALREADY, '1434332334332323', '322143414322123441']],
    [99, [ALREADY, '1434332334332323', '322143414322123441']],
  ])('obeys --max-moves %i', async (limit, lines) => {
    const result = await wheels(`--max-moves ${limit}`);
    expect(result).toEqual({ code: 0, out: `${lines.join('\n')}\n`, err: '' });
  });

  it('with --json prints one object a line', async () => {
    const positions = [SOLVED, SIXTEEN, EIGHTEEN, UNREAL];
    const { out } = await wheels('--json', positions.join('\n'));
    expect(jsonLines(out)).toEqual(
      [
        { real: true, solution: '', moves: 0, output: ALREADY },
        { real: true, solution: '1434332334332323', moves: 16, output: '1434332334332323' },
        { real: true, solution: null, moves: null, output: none(16) },
        { real: false, solution: null, moves: null, output: none(16) },
      ].map((answer, index) => ({ ...answer, position: numbersIn(positions[index]) })),
    );
  });

  it('solves every position when the count disagrees, and warns', async () => {
    expect(await wheels('', WHEELS_INPUT.replace('3', '2'))).toEqual({
      code: 0,
      out: WHEELS_OUTPUT,
      err: expect.stringMatching(/warning.*says 2.*3 positions/),
    });
  });

  it.each([
    [UNREAL, /line 2 .*Missing: 1 blue triangle.*Extra: 1 violet triangle/],
    [SOLVED.replace('0 3', '3 0'), /line 2 .*Slot 0 is for a separator/],
    [SOLVED.replace(/1$/, '3'), /line 2 .*slots 11 and 23 must agree/],
  ])('keeps the lines aligned past unreal position %#, and says why', async (position, cause) => {
    expect(await wheels('', `2\n${position}\n${SOLVED}\n`)).toEqual({
      code: 0,
      out: `${none(16)}\n${ALREADY}\n`,
      err: expect.stringMatching(cause),
    });
  });

  it('prints no answers when a line cannot be read, and names each such line', async () => {
    expect(await wheels('', `3\n${SOLVED.slice(2)}\n${SOLVED}\nx${SOLVED}\n`)).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(/^Line 2, column 47: .*24.*23.*\nLine 4, column 1: .*“x0”.*\n$/),
    });
  });

  it('sums up the bad lines after the first twenty', async () => {
    const { err } = await wheels('', `${SOLVED}\n${`${SOLVED.slice(2)}\n`.repeat(25)}`);
    expect(err.trimEnd().split('\n').slice(20)).toEqual(['5 more cannot be read.']);
  });

  it('sums up the warnings after the first twenty', async () => {
    const { out, err } = await wheels('', `${SOLVED}\n${`${UNREAL}\n`.repeat(25)}`);
    expect(out).toBe(`${ALREADY}\n${`${none(16)}\n`.repeat(25)}`);
    expect(err.trimEnd().split('\n').slice(20)).toEqual(['warning: 5 more cannot be real.']);
  });

  it('says which command to use for a courtyard', async () => {
    expect(await wheels('', COURTYARD_INPUT)).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('fewest courtyard'),
    });
  });
});

describe('fewest wheels --check', () => {
  const check = (output, options = '') =>
    fewest(`wheels in --check out ${options}`, { in: WHEELS_INPUT, out: output });
  const TOO_LONG = WHEELS_OUTPUT.replace(none(16), '322143414322123441');

  it('exits 0 when all is right, whatever the line endings', async () => {
    expect(await check(WHEELS_OUTPUT.replaceAll('\n', '\r\n'))).toEqual({
      code: 0,
      out: 'Case 1: Right.\nCase 2: Right.\nCase 3: Right.\n3 of 3 right\n',
      err: '',
    });
  });

  it.each([
    [TOO_LONG, /Case 3: .*over the limit.*\n2 of 3 right\n$/],
    [`${WHEELS_OUTPUT}1\n`, /\nAn extra line.*\n3 of 3 right, and 1 extra line\n$/],
    ['', /0 of 3 right\n$/],
  ])('exits 1 for faulty output %#', async (output, verdict) => {
    expect(await check(output)).toEqual({ code: 1, out: expect.stringMatching(verdict), err: '' });
  });

  it('sums up a long run of wrong answers, except in JSON', async () => {
    const files = { in: `${SOLVED}\n`.repeat(52), out: `${'1\n'.repeat(50)}${ALREADY}\n2\n3\n4` };
    const { out } = await fewest('wheels in --check out', files);
    expect(out.split('\n').slice(19, -2)).toEqual([
      expect.stringMatching(/^Case 20: 1 does not solve/),
      expect.stringMatching(/^Cases 21 to 50 are wrong too/),
      'Case 51: Right.',
      expect.stringMatching(/^Case 52: 2 does not solve/),
      '2 extra lines, starting with “3”.',
    ]);
    expect(jsonLines((await fewest('wheels in --check out --json', files)).out)).toHaveLength(53);
  });

  it('shows where an unreadable line goes wrong', async () => {
    const { out } = await check(WHEELS_OUTPUT.replace('STEPS', 'STEPS.'));
    expect(out).toContain(`“${none(16)}.”. It goes wrong at character 34, “.”.`);
  });

  it('passes right answers after an empty line, with a warning', async () => {
    expect(await check(`\n${WHEELS_OUTPUT}`)).toMatchObject({
      code: 0,
      err: expect.stringContaining('empty line'),
    });
    expect(await check(`${WHEELS_OUTPUT}\n\n`)).toMatchObject({ code: 0, err: '' });
  });

  it('judges by --max-moves', async () => {
    expect((await check(TOO_LONG, '--max-moves 26')).code).toBe(0);
  });

  it('gives each verdict as JSON', async () => {
    expect(jsonLines((await check(TOO_LONG, '--json')).out)).toMatchObject([
      { case: 1, verdict: 'right' },
      { case: 2, verdict: 'right' },
      { case: 3, verdict: 'over-limit', found: '322143414322123441', expected: none(16) },
    ]);
  });
});

describe('fewest wheels --to and --all', () => {
  const to = (goal, options, files) =>
    fewest(['wheels', '--to', goal, ...options.split(' ').filter(Boolean)], files);

  it('gives the solution and the number of ties of every given pair', async () => {
    for (const goal of new Set(GOAL_CASES.map((it) => it.goal.join(' ')))) {
      const cases = GOAL_CASES.filter((it) => it.goal.join(' ') === goal);
      const files = { '-': linesOf(cases.map(({ position }) => position)) };
      const toy = `--toy ${TOYS.find((it) => isReal(cases[0].goal, 0, it))}`;
      expect((await to(goal, toy, files)).out).toBe(
        linesOf(cases.map(({ solution }) => [solution || ALREADY])),
      );
      const answers = jsonLines((await to(goal, `${toy} --all --json`, files)).out);
      expect(answers.map(({ solutions }) => [solutions[0], solutions.length])).toEqual(
        cases.map(({ solution, ties }) => [solution, ties]),
      );
    }
  }, 180_000);

  it('lists ties on one line in rising order, and keeps the two sentences', async () => {
    const halfTurn = '6 5 0 1 2 1 0 3 4 3 0 5 0 7 8 7 0 9 10 9 0 3 0 5';
    expect((await wheels('--all', [halfTurn, SOLVED, EIGHTEEN].join('\n'))).out).toBe(
      `111 333\n${ALREADY}\n${none(16)}\n`,
    );
  });

  it('obeys --max-moves, and judges and draws the way to the goal', async () => {
    const files = { '-': SOLVED, in: SOLVED, out: (await to(EIGHTEEN, '', { '-': SOLVED })).out };
    expect(files.out).toMatch(/^[1-4]+\n$/);
    expect((await to(EIGHTEEN, '--max-moves 5', files)).out).toBe(`${none(5)}\n`);
    expect((await to(EIGHTEEN, 'in --check out', files)).code).toBe(0);
    const longer = { ...files, out: `13${files.out}` };
    expect((await to(EIGHTEEN, 'in --check out', longer)).out).toContain('not the shortest');
    expect((await to(EIGHTEEN, '--svg', files)).out).toContain(`${files.out.length - 1} moves`);
  });

  it('names the pieces of a goal that is not the toy’s', async () => {
    expect(await to(UNREAL, '', {})).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(/Missing: 1 blue triangle.*Extra: 1 violet triangle/),
    });
    expect((await to(SOLVED, '--toy novice', {})).err).toContain('--toy classic');
  });
});
