import { afterEach, describe, expect, it, vi } from 'vitest';
import { applyMoves } from '../../src/core/wheels/moves';
import {
  COURTYARD_INPUT,
  EIGHTEEN,
  numbersIn,
  SIXTEEN,
  SOLVED,
  UNREAL,
  WHEELS_INPUT,
  WHEELS_OUTPUT,
} from '../harness/fixtures';
import { connect, recorder } from '../harness/worker';
import { CONTEST_YARD, nameOf, yardFrom } from '../harness/yards';

async function heardFrom(name, request) {
  const client = connect();
  const [heard, listener] = recorder();
  client.ask('lane', name, request, listener);
  client.workers[0].work();
  await vi.dynamicImportSettled();
  client.workers[0].runUntil();
  return heard;
}

const resultOf = async (name, request) => (await heardFrom(name, request)).result;

const answersTo = async (toy, positions) =>
  (await heardFrom('solveList', { toy, pieces: Uint8Array.from(positions.flat()) })).answers;

afterEach(() => {
  vi.unstubAllGlobals();
});

describe('the worker', () => {
  it('reads either puzzle, and hands back a problem as data', async () => {
    const read = (source) => resultOf('read', { source, expected: 'wheels' });
    expect(nameOf((await read(Buffer.from(COURTYARD_INPUT))).value.yard)).toBe(
      nameOf(CONTEST_YARD),
    );
    expect([...(await read(WHEELS_INPUT)).value.batch.lines]).toEqual([2, 3, 4]);
    expect(await read('')).toEqual({ ok: false, problem: { kind: 'empty', line: 1, column: 1 } });
  });

  it.each([
    [null, 4, 1],
    [2, 5, 2],
  ])('solves a yard for colour %s', async (wanted, strokes, colour) => {
    const result = await resultOf('solveYard', { yard: CONTEST_YARD, colour: wanted });
    expect(result).toMatchObject({ strokes, colour, costs: [4, 5], featured: colour });
  });

  it('features a colour of an impossible yard', async () => {
    const yard = yardFrom([
      [2, 1],
      [1, 2],
    ]);
    expect(await resultOf('solveYard', { yard, colour: null })).toMatchObject({
      strokes: 0,
      featured: 2,
    });
  });

  it('generates a yard, and advises on it', async () => {
    const yard = await resultOf('generateYard', { seed: 'a', size: 6, colours: 4, extra: 1 });
    const { rest, exact, backTo } = await resultOf('adviseYard', { yard, made: [] });
    expect([rest.length, exact, backTo]).toEqual([7, true, null]);
  });

  it('solves wheels beyond the contest’s limit, and answers null for an unreal position', async () => {
    const answers = await answersTo('classic', [EIGHTEEN, UNREAL, SOLVED].map(numbersIn));
    expect(answers).toEqual(['322143414322123441', null, '']);
  });

  it('gives the method’s solution beside the shortest', async () => {
    const position = numbersIn(SIXTEEN);
    const { moves, shortest, stages } = await resultOf('solveByMethod', {
      toy: 'classic',
      position,
    });
    expect([shortest.join(''), stages.length]).toEqual(['1434332334332323', 9]);
    expect(applyMoves(position, moves).join(' ')).toBe(SOLVED);
  });

  it.each([
    [[1], 15, null],
    [[1, 3], 16, 1],
  ])('advises on the wheels after %j', async (made, left, backTo) => {
    const start = { toy: 'classic', position: numbersIn(SIXTEEN) };
    const advice = await resultOf('adviseWheels', { start, made });
    expect([advice.rest.length, advice.backTo]).toEqual([left, backTo]);
  });

  it.each(['classic', 'novice'])('deals a %s game at the distance asked for', async (toy) => {
    const { start, par } = await resultOf('dealWheels', { toy, seed: 'a', distance: 7 });
    const [answer] = await answersTo(toy, [start.position]);
    expect([start.toy, par, answer.length]).toEqual([toy, 7, 7]);
  });

  it('deals a random game with its true par', async () => {
    const { start, par } = await resultOf('dealWheels', {
      toy: 'classic',
      seed: 'a',
      distance: null,
    });
    expect((await answersTo('classic', [start.position]))[0]).toHaveLength(par);
  });

  it.each(['courtyard', 'wheels'])('passes its own test inputs for the %s', async (puzzle) => {
    const kinds = [];
    for (const { input, output } of await resultOf('samples', { puzzle, seed: 'a' })) {
      const report = await resultOf('check', { input, output, expected: puzzle });
      kinds.push(...(report.verdicts ?? [report.verdict]).map(({ kind }) => kind));
    }
    expect(new Set(kinds)).toEqual(new Set(['right']));
  });

  it.each([
    ['input', '', WHEELS_OUTPUT],
    ['input', `${WHEELS_INPUT}1 2 3\n`, WHEELS_OUTPUT],
    ['output', WHEELS_INPUT, '\0'],
  ])('says that it is the %s which cannot be checked', async (file, input, output) => {
    const report = await resultOf('check', { input, output, expected: 'wheels' });
    expect(report).toMatchObject({ kind: 'refused', file });
  });
});
