/** `--toy`, `--method` and `--svg`. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyMoves } from '../../src/core/wheels/moves';
import { GOAL } from '../../src/core/wheels/position';
import { COURTYARD_INPUT, EIGHTEEN, SOLVED, UNREAL, WHEELS_INPUT } from '../harness/fixtures';
import { fewest, jsonLines } from '../harness/terminal';

const ALREADY = 'PUZZLE ALREADY SOLVED';
const CASES = readFileSync('tests/fixtures/toy-cases.tsv', 'utf8')
  .split('\n')
  .map((line) => line.split('\t'));

/** The toy's first case, which is solved, and its first that is beyond the contest's limit. */
function casesOf(wanted) {
  const all = CASES.filter(([toy]) => toy === wanted);
  const [[, solved], [, far, solution]] = [all[0], all.find(([, , digits]) => digits.length > 16)];
  return { solved, far, solution };
}

const wheels = (options, input) => fewest(`wheels ${options}`, { '-': input });

describe('fewest wheels --toy', () => {
  it.each(['novice', 'challenger', 'avenger'])('solves the %s with no limit', async (toy) => {
    const { solved, far, solution } = casesOf(toy);
    expect(await wheels(`--toy ${toy}`, `2\n${solved}\n${far}\n`)).toEqual({
      code: 0,
      out: `${ALREADY}\n${solution}\n`,
      err: '',
    });
  });

  const { far, solution } = casesOf('novice');

  it('obeys a limit that is given', async () => {
    expect(jsonLines((await wheels('--toy novice --max-moves 5 --json', far)).out)).toMatchObject([
      { real: true, solution: null, output: 'NO SOLUTION WAS FOUND IN 5 STEPS' },
    ]);
  });

  it('names the toy that a position belongs to', async () => {
    expect((await wheels('', far)).err).toContain('--toy novice');
    expect(await wheels('--toy novice', SOLVED)).toEqual({
      code: 0,
      out: 'NO SOLUTION WAS FOUND IN 18 STEPS\n',
      err: expect.stringContaining('--toy classic'),
    });
  });

  it('judges by the toy’s goal, and calls no solution over the limit', async () => {
    const files = { in: `${far}\n`.repeat(3), out: `${solution}\n${solution}1313\n1\n` };
    const { out } = await fewest('wheels in --toy novice --check out --json', files);
    const verdicts = jsonLines(out).map(({ verdict }) => verdict);
    expect(verdicts).toEqual(['right', 'not-shortest', 'does-not-solve']);
  });
});

describe('fewest wheels --method', () => {
  it('prints nine stages whose moves solve the position', async () => {
    const [answer] = jsonLines((await wheels('--method --json', EIGHTEEN)).out);
    const steps = answer.stages.flatMap((stage) => stage.steps);
    expect(answer.stages).toHaveLength(9);
    expect(steps.map(({ setUp, trick, undo }) => setUp + trick + undo).join('')).toBe(
      answer.solution,
    );
    expect(applyMoves(answer.position, answer.solution.split('').map(Number))).toEqual(GOAL);
    expect((await wheels('--method', EIGHTEEN)).out).toBe(`${answer.solution}\n`);
  });

  it('keeps a line for a solved position, and for an unreal one', async () => {
    expect(jsonLines((await wheels('--method --json', `${SOLVED}\n${UNREAL}`)).out)).toMatchObject([
      { output: ALREADY, stages: Array(9).fill({ steps: [] }) },
      { output: 'NO SOLUTION WAS FOUND IN 26 STEPS', real: false, stages: null },
    ]);
  });
});

describe('--svg', () => {
  const novice = casesOf('novice');

  it.each([
    ['courtyard', COURTYARD_INPUT, /4 strokes/],
    ['courtyard --colour 2', COURTYARD_INPUT, /5 strokes/],
    ['wheels', EIGHTEEN, /18 moves/],
    ['wheels --toy novice', novice.far, RegExp(`${novice.solution.length} moves`)],
    ['wheels --method', EIGHTEEN, /stage/i],
  ])('with %s prints one storyboard', async (call, input, words) => {
    const { code, out, err } = await fewest(`${call} --svg`, { '-': input });
    expect([code, err]).toEqual([0, '']);
    expect(out).toMatch(/^<svg xmlns=.*<\/svg>\n$/s);
    expect(out).toMatch(words);
  });

  it.each([
    [WHEELS_INPUT, 'takes one position, but the input has 3'],
    [UNREAL, 'no real position'],
  ])('refuses wheels input %#', async (input, cause) => {
    expect(await wheels('--svg', input)).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});
