import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../../src/core/input';
import { MAX_BYTES } from '../../../src/core/text/decode';
import { input as words } from '../../../src/messages/en/input';
import {
  COURTYARD_INPUT,
  EIGHTEEN,
  numbersIn,
  SIXTEEN,
  SOLVED,
  UNREAL,
  WHEELS_INPUT,
} from '../../harness/fixtures';
import { linesOf, read } from '../../harness/reading';

const PUZZLES = ['courtyard', 'wheels'];
const SHORT = SOLVED.slice(0, -2);

describe('a bad courtyard is refused at its line and column', () => {
  it.each([
    ['3 2\n1 2 1\n2 1 1\n', 3, 6, { kind: 'row-count', found: 2, expected: 3 }],
    [`${COURTYARD_INPUT}1 1 1`, 5, 1, { kind: 'row-count', found: 4, expected: 3 }],
    ['3 2\n1 2 1\n2 1\n1 2 2', 3, 4, { kind: 'row-length', found: 2, expected: 3 }],
    ['3 2\n1 2 1 2\n1 1\n1 2 2', 2, 7, { kind: 'row-length', found: 4, expected: 3 }],
    ['1 2 1\n2 1\n1 2 2', 2, 4, { kind: 'row-length', found: 2, expected: 3 }],
    ['1,2,1\n2,,1\n1,2,2', 2, 3, { kind: 'empty-cell' }],
    ['121\n21\n122', 2, 3, { kind: 'row-length', found: 2, expected: 3 }],
    ['3 2 1 2 1 2 1 1 1', 1, 18, { kind: 'tile-count', found: 7, expected: 9 }],
    ['3 2', 1, 4, { kind: 'tile-count', found: 0, expected: 9 }],
    ['3\n1 2 1\n2 1 1\n1 2 2', 1, 2, { kind: 'no-colour-count' }],
    ['3 2\n1 2 1\n2 3 1\n1 2 2', 3, 3, { kind: 'bad-number', found: '3', min: 1, max: 2 }],
    ['3 2\r\n1 2 1\r\n2 1 1\r\n1 2 0', 4, 5, { kind: 'bad-number', found: '0', of: 'colour' }],
    ['3 2\n121\n2x1\n122', 3, 2, { kind: 'bad-number', found: 'x' }],
    ['1;2;1\n2;1,5;1\n1;2;2', 2, 3, { kind: 'bad-number', found: '1,5' }],
    ['0 2\n1', 1, 1, { kind: 'bad-number', found: '0', of: 'size' }],
    ['[[1,1],[1,1]', 1, 1, { kind: 'unmatched-bracket', found: '[' }],
  ])('%j at %i:%i', (text, line, column, cause) => {
    expect(read(text, 'courtyard').problem).toMatchObject({ ...cause, line, column });
  });

  it.each([
    'two',
    '1.5',
    '1.05',
    '1.0.0',
    '1.0x',
    '-1',
    '1.0000000000000000001',
    '15e-1',
    '0x1',
    '4294967297',
    '#REF!',
  ])('when a tile is %s', (found) => {
    const { problem } = read(`3 2\n1 2 1\n2 ${found} 1\n1 2 2`, 'courtyard');
    expect(problem).toMatchObject({ kind: 'bad-number', found, line: 3, column: 3 });
  });

  it('when its colours count from 0, though 25 numbers could be a count and a position', () => {
    const text = linesOf(Array(5).fill([1, 0, 2, 1, 0]));
    expect(read(text, 'courtyard').problem).toMatchObject({ found: '0', line: 1, column: 3 });
  });
});

describe('a typo in the first cell never makes its row vanish', () => {
  const TYPOS = [
    '1x',
    'l',
    'O',
    '-1',
    '.5',
    'one',
    'NaN',
    'Infinity',
    '１',
    '#N/A',
    '#DIV/0!',
    '#ЗНАЧ!',
    '#NV',
  ];

  it.each(TYPOS)('in a courtyard: %s', (found) => {
    const { problem } = read(`${found},2,1\n2,1,1\n1,2,2`, 'courtyard');
    expect(problem).toMatchObject({ kind: 'bad-number', found, line: 1, column: 1 });
  });

  it.each(TYPOS)('in a list of rows: %s', (found) => {
    for (const between of [',', ',\n']) {
      const text = `[${[`[${found},2,1]`, '[2,1,1]', '[1,2,2]'].join(between)}]`;
      expect(read(text, 'courtyard').problem).toMatchObject({ found, line: 1, column: 3 });
    }
  });

  it.each(TYPOS)('in the first position, or in a later one: %s', (found) => {
    const mistyped = found + SOLVED.slice(1).replaceAll(' ', ';');
    expect(read([mistyped, SIXTEEN, mistyped].join('\n'), 'wheels').positions).toMatchObject([
      { kind: 'bad-number', found, line: 1, column: 1 },
      SIXTEEN,
      { kind: 'bad-number', found, line: 3, column: 1 },
    ]);
  });

  it.each(['NaN', '#N/A', '０'])('when every cell of the row is %s', (found) => {
    const text = `${Array(24).fill(found).join(' ')}\n${SIXTEEN}`;
    expect(read(text, 'wheels').positions).toMatchObject([{ found, line: 1 }, SIXTEEN]);
  });

  it('in a row of digits', () => {
    expect(read('l21\n211\n122', 'courtyard').problem).toMatchObject({ line: 1, column: 1 });
  });
});

describe('a bad position', () => {
  it.each([
    [SHORT, 1, 47, { kind: 'position-length', found: 23, expected: 24 }],
    [`1\n${SHORT}`, 2, 47, { kind: 'position-length', found: 23, expected: 24 }],
    [`1\n${SOLVED} 0`, 2, 50, { kind: 'position-length', found: 25, expected: 24 }],
    [`1\n${SHORT} 11`, 2, 48, { kind: 'bad-number', found: '11', min: 0, max: 10 }],
    [`1.5\n${SOLVED}`, 1, 1, { kind: 'bad-number', found: '1.5', of: 'count' }],
    ['3\n', 1, 2, { kind: 'position-length', found: 0 }],
  ])('is refused when there is no good one: %j', (text, line, column, cause) => {
    expect(read(text, 'wheels').problem).toMatchObject({ ...cause, line, column });
  });

  it('does not stop or shift the others, even when two typos cancel out', () => {
    expect(read(`4\n${SHORT}\n${SIXTEEN}\n${SOLVED} 0\n${EIGHTEEN}`, 'wheels')).toMatchObject({
      positions: [{ found: 23, line: 2 }, SIXTEEN, { found: 25, line: 4 }, EIGHTEEN],
      remarks: [],
    });
  });

  it('is refused without its three repeats, though eight such lines hold 7 × 24 numbers', () => {
    const text = linesOf(Array(8).fill(numbersIn(SOLVED).slice(0, 21)));
    expect(read(text, 'wheels').problem).toMatchObject({ found: 21, expected: 24, line: 1 });
  });

  it.each(PUZZLES)('is read as it stands if it is only unreal, with the %s expected', (puzzle) => {
    expect(read(UNREAL, puzzle).positions).toEqual([UNREAL]);
  });
});

describe.each(PUZZLES)('the reader of the %s', (puzzle) => {
  it.each(['', ' \r\n\t', '# nothing\n', '[]'])('finds %j empty', (text) => {
    expect(read(text, puzzle).problem).toEqual({ kind: 'empty', line: 1, column: 1 });
  });

  it.each([
    ['a PNG', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01', 'latin1')],
    ['a zip of tests', zipSync({ '01.in': Buffer.from(COURTYARD_INPUT) })],
  ])('says that %s is not text', (_, bytes) => {
    expect(words.problem(read(bytes, puzzle).problem)).toContain('this is not text');
  });

  it('states the limit on the size of a file', () => {
    const { problem } = read(new Uint8Array(MAX_BYTES + 1), puzzle);
    expect(problem).toMatchObject({ kind: 'file-too-large', megabytes: 32 });
  });

  it('states the limit on nesting', () => {
    const { problem } = read('['.repeat(1_000_000), puzzle);
    expect(problem).toEqual({ kind: 'nested-too-deep', limit: 2, line: 1, column: 3 });
  });

  it('quotes only a little of a long word, and no control character', () => {
    const { problem } = read(`1 \x07${'x'.repeat(999)}`, puzzle);
    expect(problem.found).toMatch(/^\ufffdx{1,30}…$/);
  });

  /** Throws unless the result is whole, or is an error with a place and a wording. */
  function expectResultOrNamedError(source) {
    const { problem, positions = [], yard = '1', colours = 1 } = read(source, puzzle);
    for (const each of problem ? [problem] : positions.filter((entry) => entry.kind)) {
      expect(words.problem(each)).toMatch(/^Line [1-9]\d*, column [1-9]\d*: (?!undefined)/);
    }
    for (const each of positions.filter((entry) => !entry.kind)) {
      expect(each).toMatch(/^(\d|10)( (\d|10)){23}$/);
    }
    const rows = yard.split(' / ').map((row) => row.split(',').map(Number));
    const isWhole = (row) => row.length === rows.length && row.every((n) => n >= 1 && n <= colours);
    expect(rows.every(isWhole)).toBe(true);
  }

  const scrap = fc.constantFrom(
    ...'0 1 1 2 2 3 10 121 2.0 2,0 1e9 - --- x = # // / [ ] ( ) { } , ; | " ``` \x1a : #1: Output 1,000'.split(
      ' ',
    ),
    ...'   \n\n\r\t\ufeff\ud800'.split(''),
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(COURTYARD_INPUT, WHEELS_INPUT, '121\n211\n122', '[[1,2],[2,2]]'),
      fc.array(fc.tuple(fc.nat(200), fc.nat(3), scrap), { maxLength: 4 }),
    )
    .map(([clean, edits]) =>
      edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, clean),
    );

  it.each([
    ['any bytes', fc.uint8Array({ maxLength: 80, size: 'max' })],
    ['any scraps of a table', fc.array(scrap, { maxLength: 30 }).map((all) => all.join(''))],
    ['any damage to a good input', damaged],
  ])('gives a result or a named error for %s', (_, sources) => {
    const check = fc.check(fc.property(sources, expectResultOrNamedError), {
      seed: 4,
      numRuns: 700,
    });
    expect(fc.defaultReportMessage(check)).toBeUndefined();
  });
});

describe('the limits of a courtyard', () => {
  it.each([
    ['2001 2\n1', { found: '2001', of: 'size', column: 1 }],
    ['3 2001\n1', { found: '2001', of: 'colours', column: 3 }],
    ['99999999999999999999 2', { found: '99999999999999999999', of: 'size' }],
    [`${'1'.repeat(2001)}\n`.repeat(2), { found: '2001', of: 'size' }],
    [`${'1 '.repeat(2001)}\n`.repeat(2), { found: '2001', of: 'size' }],
  ])('are stated in refusal %#', (text, cause) => {
    const { problem } = read(text, 'courtyard');
    expect(problem).toMatchObject({ kind: 'over-limit', limit: 2000, ...cause });
  });

  it('let the largest yard through', () => {
    const row = `${'7 '.repeat(2000)}\n`;
    const { yard } = readInput(`2000 2000\n${row.repeat(2000)}`, 'courtyard').value;
    expect([yard.size, yard.colours, yard.tiles.at(-1)]).toEqual([2000, 2000, 7]);
  });
});

describe('the limits on the length of an input', () => {
  it.each([
    ['1\n', 5_000_000, 'too-many-lines'],
    ['a\n', 1_000_000, 'too-many-words'],
  ])('are stated for endless %j', (line, limit, kind) => {
    const { problem } = read(line.repeat(limit + 1), 'wheels');
    expect(problem).toEqual({ kind, limit, line: limit + 1, column: 1 });
  });

  it('leave a long column of tiles to be counted as tiles, not as rows', () => {
    const { problem } = read('1\n'.repeat(5002), 'courtyard');
    expect(problem).toMatchObject({ kind: 'tile-count', found: 5000, expected: 1 });
  });

  it('are stated for endless labels with nothing between them', () => {
    const { problem } = read('a:'.repeat(1_000_001), 'wheels');
    expect(problem).toMatchObject({ kind: 'too-many-words', column: 2_000_001 });
  });

  it('are stated for an endless line of dashes that turns out to be no rule', () => {
    const { problem } = read(`${' ---'.repeat(1_000_001)} x`, 'wheels');
    expect(problem).toMatchObject({ kind: 'too-many-words', line: 1, column: 4_000_002 });
  });

  it('let a yard of over a million lines through, and still place a typo in the last', () => {
    const column = `1001 2\n${'1\n'.repeat(1001 ** 2 - 1)}`;
    const { yard } = readInput(`${column}2`, 'courtyard').value;
    expect([yard.size, yard.tiles.at(-1)]).toEqual([1001, 2]);
    const { problem } = readInput(`${column}3`, 'courtyard');
    expect(problem).toMatchObject({ kind: 'bad-number', line: 1001 ** 2 + 1, column: 1 });
  });

  it('let 999 bad lines pass, and are named at the next', () => {
    const withBad = (count) => read(`${SOLVED}\n${`${SHORT}\n`.repeat(count)}`, 'wheels');
    expect(withBad(999).positions).toHaveLength(1000);
    expect(words.problem(withBad(1000).problem)).toMatch(/^Line 2,.* limit of 1000 bad lines\.$/);
  });

  it.each(['1\n', '1,0;'])('do not take a long run of %j for positions', (cell) => {
    expect(read(cell.repeat(48_000), 'wheels').problem.kind).toBe('position-length');
  });
});

it('finds no second line end in a CRLF that lies between two pieces of a long text', () => {
  for (const indent of ['', ' ']) {
    expect(read(`${indent}${'\r\n'.repeat(20_000)}0 2`, 'courtyard').problem.line).toBe(20_001);
  }
});
