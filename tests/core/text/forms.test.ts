import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../../src/core/input';
import { GOALS, TOYS } from '../../../src/core/wheels/toys';
import { EIGHTEEN, numbersIn, SIXTEEN, SOLVED } from '../../harness/fixtures';
import { linesOf, read } from '../../harness/reading';

const GRID = [
  [1, 2, 1, 3],
  [2, 1, 1, 3],
  [1, 2, 2, 1],
  [3, 3, 1, 2],
];
const YARD = { yard: GRID.join(' / '), colours: 3, remarks: [] };

const POSITIONS = [SOLVED, SIXTEEN, EIGHTEEN].map(numbersIn);
const BATCH = { positions: [SOLVED, SIXTEEN, EIGHTEEN], remarks: [] };

const eachCell = (rows, write) => rows.map((row) => row.map(write));
const widest = (rows) => Math.max(...rows.map((row) => row.length));
const padded = (rows) => rows.map((row) => [...row, ...Array(widest(rows) - row.length).fill('')]);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const above = (title) => (rows) => `${title}\n${linesOf(rows)}`;
const decimal = (tail, between) => (rows) =>
  linesOf(padded(eachCell(rows, (cell) => `${cell}${tail}`)), between);

const FORMS = {
  'the clean file': (rows) => linesOf(rows),
  tabs: (rows) => linesOf(rows, '\t'),
  'no-break spaces': (rows) => linesOf(rows, '\u00a0'),
  'thin and zero-width spaces': (rows) => linesOf(rows, '\u2009\u200b'),
  'uneven spaces': (rows) => linesOf(rows, '  \t ', '  ', ' '),
  'a very deep indent': (rows) => linesOf(rows, ' ', ' '.repeat(500)),
  'many empty columns on the left': (rows) => linesOf(rows, ',', ','.repeat(500)),
  commas: (rows) => linesOf(rows, ','),
  'commas and spaces': (rows) => linesOf(rows, ', '),
  semicolons: (rows) => linesOf(rows, ';'),
  'quoted cells': (rows) => linesOf(rows, '","', '"', '"'),
  'trailing separators': (rows) => linesOf(rows, ';', '', ';;'),
  'cells copied from a spreadsheet': (rows) => linesOf(padded(rows), '\t').replaceAll('\n', '\r\n'),
  'a separator line for a spreadsheet': (rows) => `sep=;\n${linesOf(rows, ';')}`,
  '2.0 for 2': decimal('.0', ','),
  'scientific notation': decimal('.000000000000000000e+00', ' '),
  'decimal commas and semicolons': decimal(',0', ';'),
  'decimal commas and tabs': decimal(',00', '\t'),
  'quoted decimal commas': (rows) => linesOf(padded(eachCell(rows, (it) => `"${it},0"`)), ','),
  'quoted decimal commas and semicolons': (rows) =>
    linesOf(padded(eachCell(rows, (it) => `"${it},0"`)), ';'),
  'a Markdown table': ([first, ...rest]) =>
    linesOf([first, first.map(() => ':-:'), ...rest], ' | ', '| ', ' |'),
  'a Markdown table with headings': (rows) =>
    linesOf([['A', 'B', 'C'], ['---', '---', '---'], ...rows], '|', '|', '|'),
  'a Markdown fence': (rows) => `\`\`\`text\n${linesOf(rows)}\`\`\`\n`,
  JSON: (rows) => JSON.stringify(rows),
  'indented JSON': (rows) => JSON.stringify(rows, null, 2),
  'a Python list': (rows) => `grid = [\n${linesOf(rows, ', ', '    [', '],  # a row')}]\n`,
  'Python tuples': (rows) => `[${rows.map((row) => `(${row.join(', ')})`).join(', ')}]`,
  'a NumPy array': (rows) => `array(${JSON.stringify(rows)})`,
  CRLF: (rows) => linesOf(rows).replaceAll('\n', '\r\n'),
  CR: (rows) => linesOf(rows).replaceAll('\n', '\r'),
  'a byte-order mark': (rows) => Buffer.from(`\ufeff${linesOf(rows)}`),
  'UTF-16': (rows) => utf16(`\ufeffЗадача\r\n${linesOf(rows)}`),
  'big-endian UTF-16': (rows) => utf16(`\ufeff${linesOf(rows)}`).swap16(),
  'UTF-16 with no mark': (rows) => utf16(linesOf(rows)),
  'big-endian UTF-16 with no mark': (rows) => utf16(linesOf(rows)).swap16(),
  'a Windows code page': (rows) =>
    Buffer.from(`\xc4\xe2\xee\xf0\n${linesOf(rows, '\xa0')}`, 'latin1'),
  'a DOS Ctrl-Z': (rows) => `${linesOf(rows)}\x1a`,
  'a DOS Ctrl-Z on the last line': (rows) => `${linesOf(rows).trimEnd()}\x1a`,
  'no final newline': (rows) => linesOf(rows).trimEnd(),
  'empty rows': (rows) => `\n\n${linesOf(rows, ',', '', '\n,,,\n')}`,
  'a title': above('Aunt Polly (a copy)'),
  'a title with a number': above('Test 1'),
  'a title with a date and a time': above('On 2024-05-01 10:30'),
  'a title that begins with a year': above('2010 olympiad, problem B'),
  'a numbered title': above('1. Example'),
  'a title that is a date': above('2024-05-01'),
  'a title that is a list': above('Colours: 1 2 3'),
  'an underlined title': above('Input\n====='),
  'a comment': above('# 1 2 3 4'),
  'comments with no space': above('#test\n//1 2'),
};

/** The forms with words in them, which are named in a note. */
const WORDY = /title|comment|heading|separator line|Python list|NumPy|^UTF-16$|code page/;

const readingOf = (form, clean) =>
  WORDY.test(form) ? { ...clean, remarks: [expect.objectContaining({ kind: 'left-out' })] } : clean;

describe.each([
  ['a courtyard', 'courtyard', [[4, 3], ...GRID], YARD],
  ['a courtyard with no N K line', 'courtyard', GRID, YARD],
  ['wheel positions', 'wheels', [[3], ...POSITIONS], BATCH],
  ['wheel positions with no count', 'wheels', POSITIONS, BATCH],
])('%s', (_, puzzle, rows, clean) => {
  it.each(Object.keys(FORMS))('can come with %s', (form) => {
    expect(read(FORMS[form](rows), puzzle)).toEqual(readingOf(form, clean));
  });

  it('is known for what it is, in every form, when the other puzzle was expected', () => {
    const other = puzzle === 'wheels' ? 'courtyard' : 'wheels';
    for (const [form, write] of Object.entries(FORMS)) {
      expect([form, read(write(rows), other)]).toEqual([form, readingOf(form, clean)]);
    }
  });
});

describe('line breaks', () => {
  const CELLS = [
    ['courtyard', [4, 3, ...GRID.flat()], YARD],
    ['wheels', [3, ...POSITIONS.flat()], BATCH],
    ['wheels', POSITIONS.flat(), BATCH],
  ];

  it.each(CELLS)('may be left out, or follow every number, for the %s', (puzzle, cells, clean) => {
    expect(read(cells.join(' '), puzzle)).toEqual(clean);
    expect(read(cells.join('\n'), puzzle)).toEqual(clean);
  });

  it.each(CELLS)('may fall anywhere for the %s', (puzzle, cells, clean) => {
    const gap = fc.constantFrom(' ', ' ', '\t', '\u00a0', '\n', '\r\n\r\n');
    const gaps = fc.array(gap, { minLength: cells.length, maxLength: cells.length });
    const property = fc.property(gaps, (after) => {
      // Tiles on exactly N lines are rows, and rows of unequal length are refused.
      const lines = 1 + after.slice(2, -1).filter((each) => each.includes('\n')).length;
      fc.pre(puzzle === 'wheels' || lines !== GRID.length);
      expect(read(cells.map((cell, at) => cell + after[at]).join(''), puzzle)).toEqual(clean);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe('a courtyard', () => {
  it.each(['121\n211\n122', '3 2\n121\n211\n122\n', '121 / 211 / 122', '["121", \n"211",\n"122"]'])(
    'can be rows of digits: %j',
    (text) => {
      const yard = '1,2,1 / 2,1,1 / 1,2,2';
      expect(read(text, 'courtyard')).toEqual({ yard, colours: 2, remarks: [] });
    },
  );

  it.each([
    ['"100,0","2,0"\n"2,0",1', '100,2 / 2,1'],
    ['"12","8"\n"10","10"', '12,8 / 10,10'],
    ['[1,2;2,1]', '1,2 / 2,1'],
  ])('is not misled by the quotes and commas of %j', (text, yard) => {
    expect(read(text, 'courtyard').yard).toBe(yard);
  });

  it('keeps a K that is above its largest colour', () => {
    expect(read(linesOf([[4, 9], ...GRID]), 'courtyard').colours).toBe(9);
  });

  it.each([
    ['2 1\n1 1', 2],
    ['1 2 1 2 1 1 1 2 2', 3],
  ])('comes with a remark if %j might have begun with N and K', (text, size) => {
    expect(read(text, 'courtyard').remarks).toContainEqual({ kind: 'read-without-header', size });
  });

  it.each([
    [3, 3],
    [201, 2],
  ])('is read with a remark when N = %i and K = %i are beyond the contest', (size, colours) => {
    const text = linesOf([[size, colours], ...Array(size).fill(Array(size).fill(1))]);
    expect(read(text, 'courtyard').remarks).toEqual([{ kind: 'beyond-contest', size, colours }]);
  });
});

describe('a count of positions', () => {
  it.each([0, 2, 1000])('of %i gives way to the three that follow, with a remark', (declared) => {
    expect(read(linesOf([[declared], ...POSITIONS]), 'wheels')).toEqual({
      ...BATCH,
      remarks: [{ kind: 'count-differs', declared, found: 3 }],
    });
  });

  it('may be 0, with nothing after it', () => {
    expect(read('0\n', 'wheels')).toEqual({ positions: [], remarks: [] });
  });
});

describe('the positions of the other toys', () => {
  const NOVICE = GOALS.novice.join(' ');

  describe.each(['courtyard', 'wheels'])('with the %s expected', (puzzle) => {
    it.each(TOYS)('are known for wheels: %s', (toy) => {
      const position = GOALS[toy].join(' ');
      expect(read(position, puzzle).positions).toEqual([position]);
    });

    it.each([
      [`1 ${NOVICE}`, 1],
      [`${NOVICE}\n`.repeat(24), 24],
    ])('are no yard, though they make a square in case %#', (text, count) => {
      expect(read(text, puzzle).positions).toEqual(Array(count).fill(NOVICE));
    });
  });

  it('may be unreal, if the toy is given', () => {
    const text = `1 ${NOVICE.replace('4', '10')}`;
    expect(readInput(text, 'wheels', 'novice').value.puzzle).toBe('wheels');
    expect(readInput(text, 'wheels').value.puzzle).toBe('courtyard');
  });
});
