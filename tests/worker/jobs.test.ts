import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  COURTYARD_INPUT,
  EIGHTEEN,
  numbersIn,
  SOLVED,
  UNREAL,
  WHEELS_INPUT,
  WHEELS_OUTPUT,
} from '../reference/fixtures';
import { connect, recorder } from '../reference/worker';
import { CONTEST_YARD, nameOf, yardFrom } from '../reference/yards';

function heardFrom(name, request) {
  const client = connect();
  const [heard, listener] = recorder();
  client.ask('lane', name, request, listener);
  client.workers[0].runUntil();
  return heard;
}

const resultOf = (name, request) => heardFrom(name, request).result;

afterEach(() => {
  vi.unstubAllGlobals();
});

describe('the worker', () => {
  it('reads either puzzle, and hands back a problem as data', () => {
    const read = (source) => resultOf('read', { source, expected: 'wheels' });
    expect(nameOf(read(Buffer.from(COURTYARD_INPUT)).value.yard)).toBe(nameOf(CONTEST_YARD));
    expect([...read(WHEELS_INPUT).value.batch.lines]).toEqual([2, 3, 4]);
    expect(read('')).toEqual({ ok: false, problem: { kind: 'empty', line: 1, column: 1 } });
  });

  it.each([
    [null, 4, 1],
    [2, 5, 2],
  ])('solves and explains a yard for colour %s', (wanted, strokes, colour) => {
    const result = resultOf('solveYard', { yard: CONTEST_YARD, colour: wanted });
    expect(result).toMatchObject({ strokes, colour, costs: [4, 5], explanation: { colour } });
  });

  it('explains an impossible yard', () => {
    const yard = yardFrom([
      [2, 1],
      [1, 2],
    ]);
    expect(resultOf('solveYard', { yard, colour: null })).toMatchObject({
      strokes: 0,
      explanation: { colour: 2, confinedTo: [] },
    });
  });

  it('generates a yard, and advises on it', () => {
    const yard = resultOf('generateYard', { seed: 'a', size: 6, colours: 4, extra: 1 });
    const { rest, keep } = resultOf('advise', { yard, strokes: [], par: 7 });
    expect([rest.length, keep]).toEqual([7, null]);
  });

  it('solves wheels beyond the contest’s limit, and answers null for an unreal position', () => {
    const pieces = Uint8Array.from([EIGHTEEN, UNREAL, SOLVED].flatMap(numbersIn));
    expect(heardFrom('solveWheels', pieces).answers).toEqual(['322143414322123441', null, '']);
  });

  it('deals a game at the distance asked for', () => {
    expect(resultOf('dealWheels', { seed: 'a', distance: 7 }).par).toBe(7);
  });

  it('deals a random game with its true par', () => {
    const { position, par } = resultOf('dealWheels', { seed: 'a', distance: null });
    expect(heardFrom('solveWheels', Uint8Array.from(position)).answers[0]).toHaveLength(par);
  });

  it.each(['courtyard', 'wheels'])('passes its own test inputs for the %s', (puzzle) => {
    const kinds = resultOf('samples', { puzzle, seed: 'a' }).flatMap(({ input, output }) => {
      const report = resultOf('check', { input, output, expected: puzzle });
      return (report.verdicts ?? [report.verdict]).map(({ kind }) => kind);
    });
    expect(new Set(kinds)).toEqual(new Set(['right']));
  });

  it.each([
    ['input', '', WHEELS_OUTPUT],
    ['input', `${WHEELS_INPUT}1 2 3\n`, WHEELS_OUTPUT],
    ['output', WHEELS_INPUT, '\0'],
  ])('says that it is the %s which cannot be checked', (file, input, output) => {
    const report = resultOf('check', { input, output, expected: 'wheels' });
    expect(report).toMatchObject({ kind: 'refused', file });
  });
});
