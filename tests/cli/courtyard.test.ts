import { describe, expect, it } from 'vitest';
import { finishedIn, replay } from '../reference/courtyard';
import { COURTYARD_CASES, COURTYARD_INPUT, WHEELS_INPUT } from '../harness/fixtures';
import { linesOf } from '../harness/reading';
import { fewest, jsonLines } from '../harness/terminal';
import { CONTEST_YARD } from '../harness/yards';

const IMPOSSIBLE = '3 3\n1 2 3\n2 3 1\n3 1 2\n';

const courtyard = (options, input = COURTYARD_INPUT) =>
  fewest(`courtyard ${options}`, { '-': input });

describe('fewest courtyard', () => {
  it.each(['', '-', 'yard.txt'])('reads the contest’s example given %j', async (file) => {
    const result = await fewest(`courtyard ${file}`, { [file || '-']: COURTYARD_INPUT });
    expect(result).toEqual({ code: 0, out: '4 1\n', err: '' });
  });

  it('prints every known answer', async () => {
    for (const { grid, colours, answer } of COURTYARD_CASES) {
      const result = await courtyard('', linesOf([[grid.length, colours], ...grid]));
      expect(result).toMatchObject({ code: 0, out: `${answer}\n` });
    }
  });

  it('notes on standard error that a yard is outside the contest’s limits', async () => {
    expect(await courtyard('', IMPOSSIBLE)).toEqual({
      code: 0,
      out: '0 0\n',
      err: expect.stringContaining('outside the contest'),
    });
  });

  it('answers for the colour asked for, possible or not', async () => {
    expect(await courtyard('--colour 2')).toEqual({ code: 0, out: '5 2\n', err: '' });
    expect(await courtyard('--colour=2', '3 2 1 1 2 2 2 2 1 1 2')).toMatchObject({
      code: 0,
      out: '0 0\n',
    });
  });

  it('takes a colour above K for a wrong call', async () => {
    expect(await courtyard('--colour 3')).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining('1 to 2'),
    });
  });

  it.each([
    ['--json', 4, 1],
    ['--json --colour 2', 5, 2],
  ])('with %s prints a legal plan that counts lines from 1', async (options, strokes, colour) => {
    const { out } = await courtyard(options);
    const stroke = String.raw`\{"axis":"(row|column)","index":[123],"colour":${colour}\},?`;
    expect(out).toMatch(
      RegExp(
        String.raw`^\{"strokes":${strokes},"colour":${colour},"plan":\[(${stroke}){${strokes}}\],"costs":\[4,5\]\}\n$`,
      ),
    );
    const plan = JSON.parse(out).plan.map((each) => ({ ...each, index: each.index - 1 }));
    expect(finishedIn(replay(CONTEST_YARD, plan))).toBe(colour);
  });

  it('with --json prints null for an impossible colour', async () => {
    expect(jsonLines((await courtyard('--json', IMPOSSIBLE)).out)).toEqual([
      { strokes: 0, colour: 0, plan: [], costs: [null, null, null] },
    ]);
  });

  it('names the file, the place, what it found and what it expected', async () => {
    expect(await fewest('courtyard bad.txt', { 'bad.txt': '3 2\n1 2 1\n2 x 1\n1 2 2' })).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(/^bad\.txt: Line 3, column 3: expected a colour.*1 to 2.*“x”/),
    });
  });

  it('says which command to use for wheel positions', async () => {
    expect(await courtyard('', WHEELS_INPUT)).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('fewest wheels'),
    });
  });
});

describe('fewest courtyard --check', () => {
  const check = (output, options = '') =>
    fewest(`courtyard in --check - ${options}`, { in: COURTYARD_INPUT, '-': output });

  it.each([
    ['4 1\n', 0, /^Right/],
    [Buffer.from('\ufeff4 1\r\n', 'utf16le'), 0, /^Right/],
    ['5 2', 1, /count is wrong/],
    ['4 2', 1, /colour is wrong: colour 2 takes 5 strokes/],
    ['', 1, /missing/],
  ])('gives verdict %# and its exit code', async (output, code, verdict) => {
    expect(await check(output)).toEqual({ code, out: expect.stringMatching(verdict), err: '' });
  });

  it('gives the verdict as JSON', async () => {
    const { code, out } = await check('4 2', '--json');
    expect([code, ...jsonLines(out)]).toMatchObject([
      1,
      { verdict: 'wrong-colour', expected: '4 1' },
    ]);
  });

  it('refuses an output that is not text', async () => {
    expect(await check(Uint8Array.of(0, 0, 0, 1))).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('binary'),
    });
  });
});
