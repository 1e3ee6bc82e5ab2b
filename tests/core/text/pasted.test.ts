import { describe, expect, it } from 'vitest';
import { input as words } from '../../../src/messages/en/input';
import { SIXTEEN } from '../../harness/fixtures';
import { read } from '../../harness/reading';

const YARD = '1,2,1 / 2,1,1 / 1,2,2';
const COLUMN_NUMBERS = Array.from({ length: 24 }, (_, column) => column).join();

/** `/` is a line break, `G` the grid above, `Y` that grid with its header, and `P` a position. */
const expanded = (short) =>
  short
    .replaceAll(/\bY\b/g, '3 2/G')
    .replaceAll(/\bG\b/g, '1 2 1/2 1 1/1 2 2')
    .replaceAll(/\bP\b/g, SIXTEEN)
    .replaceAll('/', '\n');

const readYard = (short) => read(expanded(short), 'courtyard');
const readPositions = (short) => read(expanded(short), 'wheels');
const leftOut = ({ remarks }) => remarks.flatMap(({ parts = [] }) => parts.map(({ text }) => text));

describe('a yard is found, and the rest is named', () => {
  it.each([
    ['Input/Y/Output/4 1', ['Input', 'Output', '4 1']],
    ['Пример 1/Ввод/Y/Вывод/4 1', ['Пример 1', 'Ввод', 'Вывод', '4 1']],
    ['输入：Y/输出：4 1', ['输入', '输出：4 1']],
    ['예제 입력 1/Y/예제 출력 1/4 1', ['예제 입력 1', '예제 출력 1', '4 1']],
    [
      'In 1/Y/Sample Output 1/4 1/Sample Input 2/3 1/1 1 1/1 1 1/1 1 1',
      ['In 1', 'Sample Output 1', '4 1', 'Sample Input 2', '3 1'],
    ],
    ['Y//4 1', ['4 1']],
    ['G//4 1', ['4 1']],
    ['121/211/122//4 1', ['4 1']],
    ['Input\tOutput/3 2\t4 1/G', ['Input Output', '4 1']],
    [
      '| In | Out |/|---|---|/| 3 2 | 4 1 |/| 1 2 1 | |/| 2 1 1 | |/| 1 2 2 | |',
      ['In | Out', '4 1'],
    ],
    ['"Y",4 1', ['4 1']],
    ['№\tIN\tOUT/1\tY\t4 1/2\t2 1/1 1/1 1\t2 1', ['№ IN OUT', '1', '4 1', '2 2 1', '1 1']],
    ['№\tIN\tOUT/1\t/Y/\t/4 1', ['№ IN OUT', '1', '4 1']],
    ['Y/4 1/4 1/1 1 1 1/1 1 1 1', ['4 1', '4 1', '1 1 1 1', '1 1 1 1']],
    ['Input\tY/Output\t4 1', ['Input', 'Output 4 1']],
    ['Sample Input 1/Y/Sample Output 1/4 1', ['Sample Input 1', 'Sample Output 1', '4 1']],
    ['Input: 121/211/122', ['Input']],
    ['Input: 3 2 1 2 1 2 1 1 1 2 2', ['Input']],
    ['Input: Y/Output: 4 1', ['Input', 'Output: 4 1']],
    ['Input 3 2 1 2 1 2 1 1 1 2 2', ['Input']],
    ['Seed: 42/Y', ['Seed: 42']],
    ['Size: 3 x 3/G', ['Size: 3 x 3']],
    ['N: 3/121/211/122', ['N: 3']],
    ['Row 1: 1 2 1/Row 2: 2 1 1/Row 3: 1 2 2', ['Row 1', 'Row 2', 'Row 3']],
    [',0,1,2/0,1,2,1/1,2,1,1/2,1,2,2', ['0,1,2', '0', '1', '2']],
    [',A,B,C/1,1,2,1/2,2,1,1/3,1,2,2', ['A,B,C', '1', '2', '3']],
    ['Page 1 of 2/,A,B,C/1,1,2,1/2,2,1,1/3,1,2,2', ['Page 1 of 2', 'A,B,C', '1', '2', '3']],
    [',A,B,C/A,1,2,1/B,2,1,1/C,1,2,2', ['A,B,C', 'A', 'B', 'C']],
    ['   0  1  2/0  1  2  1/1  2  1  1/2  1  2  2', ['0 1 2', '0', '1', '2']],
    ['1. 1 2 1/2. 2 1 1/3. 1 2 2', ['1.', '2.', '3.']],
    ['3 2/1. 1 2 1/2. 2 1 1/3. 1 2 2//4 1', ['1.', '2.', '3.', '4 1']],
    ['1,1,2,1/2,2,1,1/3,1,2,2', ['1', '2', '3']],
    ['(1) 1 2 1/(2) 2 1 1/(3) 1 2 2', ['1', '2', '3']],
    ['0,1,2/1,2,1/2,1,1/1,2,2', ['0,1,2']],
    ['[[1,2,3],[1,2,1],[2,1,1],[1,2,2]]', ['1,2,3']],
    ['row,A,B,C/1,1,2,1/2,2,1,1/3,1,2,2', ['row,A,B,C', '1', '2', '3']],
    ['x,1,2,3/1,1,2,1/2,2,1,1/3,1,2,2', ['x,1,2,3', '1', '2', '3']],
    ['0 1 2 3/1 1 2 1/2 2 1 1/3 1 2 2', ['0 1 2 3', '1', '2', '3']],
    ['  [,1] [,2] [,3]/[1,] 1 2 1/[2,] 2 1 1/[3,] 1 2 2', [expect.any(String), '1', '2', '3']],
    ['array([[1, 2, 1],/[2, 1, 1],/[1, 2, 2]], dtype=int32)', ['array', 'dtype=int32']],
    ['["121", "211", "122"]', []],
    ['{"n": 3, "k": 2, "grid": [[1, 2, 1], [2, 1, 1], [1, 2, 2]]}', ['n', 'k', 'grid']],
    ['{"grid": ["121", "211", "122"], "seed": 7}', ['grid', 'seed: 7']],
    ['int a[3][3] = {{1,2,1},{2,1,1},{1,2,2}};', ['int a[3][3]']],
    ['1,,2,1/,,,/2,,1,1/1,,2,2', []],
    ['1\t2\t1/\t2\t1\t1/\t1\t2\t2', []],
    ['1,000;2,000;1,000/2,000;1,000;1,000/1,000;2,000;2,000', []],
  ])('in %j', (text, parts) => {
    const reading = readYard(text);
    expect(reading.yard).toBe(YARD);
    expect(leftOut(reading)).toEqual(parts);
  });

  it.each([
    'In/2 1/1 1/1 1/Out/2 1',
    '入力例 1/2 1/1 1/1 1/出力例 1/2 1',
    'In/2 1/1 1/1 1/Out/2 1/Time: 15 ms',
    '1 1 1 1/Out/2 1',
    '2 1\t2 1/1 1/1 1',
  ])('when it is as wide as its answer: %j', (text) => {
    expect(readYard(text).yard).toBe('1,1 / 1,1');
  });

  it.each(['3 3 3/1 2 2/3 3 2//3 1', '{"grid": [[3, 3, 3], [1, 2, 2], [3, 3, 2]]}//3 1'])(
    'when it and its answer are as many numbers as a header and tiles: %j',
    (text) => {
      expect(readYard(text).yard).toBe('3,3,3 / 1,2,2 / 3,3,2');
    },
  );

  it.each(['3 2 1/2 1 2/1 1 1/2 2', '3 2 1//2 1 2//1 1 1//2 2'])(
    'when its header and tiles are wrapped to look like a grid and an answer: %j',
    (text) => {
      expect(readYard(text)).toMatchObject({ yard: YARD, remarks: [] });
    },
  );

  it('as 1×1, though its first line is indented like a row of headings', () => {
    expect(readYard(',1/1,1').yard).toBe('1');
  });

  it('with the K of a labelled header', () => {
    expect(readYard('N = 3, K = 7/G').colours).toBe(7);
    expect(readYard('{"n": 1, "k": 12, "grid": [[11]]}//1 6')).toMatchObject({
      yard: '11',
      colours: 12,
    });
  });

  it('with its first column, if that only happens to count the rows', () => {
    expect(readYard(' A B/1 1 1/2 1 1/3 1 1').yard).toBe('1,1,1 / 2,1,1 / 3,1,1');
  });

  it('with a first row and column that count, if it is a yard with them', () => {
    expect(readYard('1 2 3/2 1 1/3 1 1').yard).toBe('1,2,3 / 2,1,1 / 3,1,1');
    expect(readYard('9 1 2/1 1 1/2 1 1').yard).toBe('9,1,2 / 1,1,1 / 2,1,1');
  });

  it.each(['1. 2 1/2. 1 1', 'row,A,B/1,2,1/2,1,1', '0 1/2 1/1 1'])(
    'as 2×2 in the table %j',
    (text) => {
      expect(readYard(text).yard).toBe('2,1 / 1,1');
    },
  );

  it.each([
    '{"n": 4, "k": 2, "grid": [[1, 2, 1], [2, 1, 1], [1, 2, 2]]}',
    '{"grid": ["121", "211", "122"], "n": 4}',
  ])('with a note that its N is wrong in %j', (text) => {
    expect(readYard(text).yard).toBe(YARD);
    expect(words.remark(readYard(text).remarks.at(-1))).toContain('N is 4, but its grid is 3×3');
  });

  it('as 2×2, though its second row could be rows of digits', () => {
    expect(readYard('2 5/12 12').yard).toBe('2,5 / 12,12');
  });

  it('as 2×2, though its tiles stand one to a line like rows of digits', () => {
    expect(readYard('2 12/12/11/10/12').yard).toBe('12,11 / 10,12');
  });

  it('in a note that gives the lines of the first few parts and counts the rest', () => {
    const [remark] = readYard(`${'# note/'.repeat(7)}Y`).remarks;
    expect(words.remark(remark)).toMatch(/“# note” \(line 1\), .*\(line 5\) and 2 more\.$/);
  });
});

describe('two positions are found, and the rest is named', () => {
  const MOVES = '1434332334332323';
  const [SOLVED, UNSOLVED] = ['PUZZLE ALREADY SOLVED', 'NO SOLUTION WAS FOUND IN 16 STEPS'];

  it.each([
    ['#1: P/P', ['#1']],
    ['Input: #1: P/#2: P', ['Input: #1', '#2']],
    ['Seed: 42/P/P', ['Seed: 42']],
    ['2/Case 1/P/Case 2/P', ['Case 1', 'Case 2']],
    ['2\t14/P\t4/P', ['14', '4']],
    ['Case 1: P/Case 2: P', ['Case 1', 'Case 2']],
    ['Case #1: P/Case #2: P', ['Case #1', 'Case #2']],
    ['Case 1/P/Case 2/P', ['Case 1', 'Case 2']],
    ['#1 P/#2 P', ['#1', '#2']],
    ['Test 1 P/Test 2 P', ['Test 1', 'Test 2']],
    ['1. P/2. P', ['1.', '2.']],
    ['2/1. P/2. P', ['1.', '2.']],
    [`№\tIN\tOUT/1\t2/P/P\t${MOVES}/${SOLVED}`, ['№ IN OUT', '1', MOVES, SOLVED]],
    ['1) P/2) P', ['1', '2']],
    [`2/P/P//${MOVES}/${MOVES}`, [MOVES, MOVES]],
    [`2/P/P//${SOLVED}/${UNSOLVED}`, [SOLVED, 'NO SOLUTION WAS FOUND IN…']],
    ['Sample Input/2/P/P/Sample Output/4/1', ['Sample Input', 'Sample Output', '4', '1']],
    [`2/P        ${SOLVED}/P ${MOVES}`, [SOLVED, MOVES]],
    [`2\t${SOLVED}/P\t4/P`, [SOLVED, '4']],
    ['In: P/Out: 14/In: P/Out: 14', ['In', 'Out: 14', 'In', 'Out: 14']],
    [`,${COLUMN_NUMBERS}/0 P/1 P`, ['0,1,2,3,4,5,6,7,8,9,10,1…', '0', '1']],
    ['{"count": 2, "positions": [[P], [P]]}', ['count', 'positions']],
    [`${COLUMN_NUMBERS}/P/P`, ['0,1,2,3,4,5,6,7,8,9,10,1…']],
    [`2/P/P/Output/${SOLVED}/L R L2`, ['Output', SOLVED, 'L R L2']],
    ['P/# P/P', ['# 0 3 4 5 0 3 6 5 0 1 2 …']],
  ])('in %j', (text, parts) => {
    const reading = readPositions(text);
    expect(reading.positions).toEqual([SIXTEEN, SIXTEEN]);
    expect(reading.remarks).toHaveLength(1);
    expect(leftOut(reading)).toEqual(parts);
  });
});

describe('what could be part of the puzzle is never left out', () => {
  it.each([
    ['Y/1 1 1', { kind: 'row-count', line: 5 }],
    ['Y/one 1 1', { kind: 'bad-number', line: 5 }],
    ['Y/1 x y', { kind: 'bad-number', line: 5 }],
    ['2 2/1 1/l 2', { kind: 'bad-number', line: 3 }],
    ['1 2 1/1 2', { kind: 'row-length' }],
    ['3 2 5 1/1 1 1/1 1 1/1 1 1/1 1 1', { kind: 'row-length' }],
    ['2 1/Output:/1 1', { kind: 'tile-count' }],
    ['1 2 1/Output/4 1', { kind: 'row-count', found: 1 }],
    ['{"n": 2, "k": 2, "grid": [[2, 1, 2], [1, 1]]}', { kind: 'row-length', found: 3 }],
    ['2 1/1 1/Output/2 1', { kind: 'row-count', found: 1 }],
    ['Row 1: 2 2 1/Row 2: 2 2/Row 3: 1 1 1', { kind: 'row-length', line: 2 }],
    ['Y/Y', { kind: 'bad-number', line: 5 }],
    ['Y//1 1 1', { kind: 'row-count', line: 6 }],
    ['Y//4 1/1 1 1', { kind: 'bad-number', line: 6 }],
    ['2 1/1 1/1 1//1 1', { kind: 'row-count', line: 5 }],
    ['2 1/1 1/1 1/# a comment/1 1', { kind: 'row-count', line: 5 }],
    ['Input/3 2/1 2 1/2 1/1 2 2/Output/4 1', { kind: 'row-length', line: 4 }],
    ['Input/3 2/1 2 1/2 1 1/Output/4 1', { kind: 'row-count', found: 2 }],
    ['1,1,2,1/2,2,1,1/2,1,2,2', { kind: 'row-count', found: 3 }],
    ['1 2 1/2 1 1', { kind: 'row-count', found: 2 }],
    ['3 2/1. 1 2 1/2. 2 1 1/3. 1 2 7', { kind: 'bad-number', found: '7' }],
    [',A,B,C/1,1,2,1/2,2,1,1/3,1,2,2/4,1,1,1', { kind: 'row-count', found: 4 }],
    [',2,1/2,1,1/1,2,2', { kind: 'empty-cell', line: 1, column: 1 }],
    ['1,,2,1/2,1,,1/,1,2,2', { kind: 'empty-cell', line: 1, column: 3 }],
    ['1\t\t2\t1/2\t1\t\t1/\t1\t2\t2', { kind: 'empty-cell', line: 1, column: 3 }],
    [',A,B,C/1,1,2,1/2,2,,1/3,1,2,2', { kind: 'empty-cell', line: 3, column: 5 }],
  ])('in the yard %j', (text, problem) => {
    expect(readYard(text).problem).toMatchObject(problem);
  });

  it.each([
    ['P/oops/P', 'bad-number'],
    ['P/NaN', 'bad-number'],
    ['P/0 3 4', 'position-length'],
    ['Case: P/Other: 0 3 4/Last: P', 'position-length'],
    ['P/P 1', 'position-length'],
    [
      `${SIXTEEN.replaceAll(' ', ';')}/${SIXTEEN.replace(' ', ';;').replaceAll(' ', ';')}`,
      'empty-cell',
    ],
  ])('in the positions %j', (text, kind) => {
    expect(readPositions(text).positions[1]).toMatchObject({ kind, line: 2 });
  });

  it('in a column of pieces, though the first one under the count looks like an answer', () => {
    const pieces = ['3', ...Array(23).fill('1')];
    expect(readPositions(`Input:/2/${pieces.join('/')}`).positions).toEqual([pieces.join(' ')]);
  });
});

describe('a refusal names its cause', () => {
  it.each(['1/Y', '2/Y/Y', '2/2 1/1 1/1 1/Y', 'Input/1/Y/Output/4 1'])(
    'for the count of tests in %j',
    (text) => {
      expect(words.problem(readYard(text).problem)).toContain('a count of tests');
    },
  );

  it.each([readYard, readPositions])('for numbers that only follow a word', (readText) => {
    expect(words.problem(readText('hello 1 2').problem)).toContain(
      'only text, starting with “hello 1 2”',
    );
  });

  it.each(['1,000\t2\t2/2\t1\t1/1\t2\t1', '"1,000",2,2/2,1,1/1,2,1', '1.000;2;2/2;1;1/1;2;1'])(
    'for the thousands in %j',
    (text) => {
      expect(words.problem(readYard(text).problem)).toMatch(/“1[,.]000” can be read two ways/);
    },
  );

  it.each([
    ['3 2/0 1 0/1 0 0/0 1 1', '0'],
    ['3 2/a b a/b a a/a b b', 'a'],
    ['In/2 1/🟥⬛/🟥🟥/Out/2 1', '🟥⬛'],
    ['My yard/a b a/b a a/a b b', 'a'],
    ['🟥🟦/🟦🟥', '🟥🟦'],
  ])('for the colours in %j', (text, found) => {
    expect(words.problem(readYard(text).problem)).toMatch(
      new RegExp(`Colours are numbers from 1 to \\d+, not “${found}”`),
    );
  });
});
