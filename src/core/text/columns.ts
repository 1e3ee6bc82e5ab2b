/** What a table adds beside a puzzle: the names of examples, answers and headings. */
import { FEW, firstRow, haveOneShape, isWord } from './lines';
import type { Table } from './table';

/** What the search for a puzzle needs to know of its format. */
export interface Format {
  /** A line of the puzzle's output, which examples show beside or below the input. */
  readonly answer: RegExp;
  /** The numbers in the first line: `N K`, or the count. */
  readonly header: number;
  /** The numbers in each later line, if that is always the same. */
  readonly width?: number;
  /** Whether the numbers of one line are enough for a whole puzzle, and no more. */
  readonly isWhole: (values: Int32Array) => boolean;
}

/** The longest answer is a sentence of seven words. */
const ANSWER_CELLS = 7;

/** The columns of a table stand further apart than the numbers within one of them. */
const startsColumn = (table: Table, cell: number): boolean =>
  /[\t|]|(?<!\s) {3}|"[,;]/.test(table.gapBefore(cell));

/** `N K`, or a count, which unlike most answers is short. */
const HEADER = /^(\d+ \d+|\d\d?)$/;

/** An example's name or number has a column of its own, and the header has the next one. */
function withoutExampleNames(table: Table, { header }: Format): Table {
  const { values, rows } = table;
  const opensExample = (row: number) => {
    const [from, to] = [rows[row] + 1, rows[row] + 1 + header];
    const endsColumn =
      table.gapBefore(to).includes('\n') ||
      (startsColumn(table, to) && !startsColumn(table, to + 1));
    return startsColumn(table, from) && endsColumn && HEADER.test(table.textOf(from, to));
  };
  const first = firstRow(table);
  const areNumbered = values[rows[first]] === 1 && opensExample(first);
  return table.without((row) => {
    const mayBeName = row + 1 < table.rowCount && (areNumbered || isWord(table, rows[row]));
    return [Number(mayBeName && opensExample(row)), 0];
  });
}

/** An answer has a column of its own, or follows a whole row and is too long for a piece. */
const withoutAnswers = (table: Table, { answer, header, width }: Format): Table =>
  table.without((row) => {
    const [from, to] = [table.rows[row], table.rows[row + 1]];
    for (let cell = Math.max(from + header, to - ANSWER_CELLS); cell < to; cell++) {
      const followsRow = width && (cell - from === header || cell - from >= width);
      const isApart =
        (startsColumn(table, cell) && (cell - from === 1 || !startsColumn(table, cell - 1))) ||
        (followsRow && table.textOf(cell).length > 2);
      if (isApart && answer.test(table.textOf(cell, to))) return [0, to - cell];
    }
    return [0, 0];
  });

/** Whether the row is one cell shorter than the next, and starts further in. */
export const hasEmptyCorner = (table: Table, row: number): boolean =>
  table.lengthOf(row) > 1 &&
  table.lengthOf(row) + 1 === table.lengthOf(row + 1) &&
  table.indentOf(row).length > table.indentOf(row + 1).length;

/** Numbers that count rows or columns could be data, so they need an empty corner or a known width. */
function withoutNumbering(table: Table, { width = NaN }: Format): Table {
  const { values, rows } = table;
  const first = firstRow(table);
  const above = values.subarray(rows[first], rows[first + 1]);
  const countsColumns =
    (hasEmptyCorner(table, first) || above.length === width) &&
    above.every((value, column) => above[0] <= 1 && value === above[0] + column);

  const top = table.findRow(first + Number(countsColumns), (row) => table.lengthOf(row) > 2);
  const counts = (row: number) =>
    row >= top && table.lengthOf(row) > 2 && values[rows[row]] === values[rows[top]] + row - top;
  const isOneOver = (row: number) => table.lengthOf(row) === width + 1;
  const countsRows = hasEmptyCorner(table, countsColumns ? first : first - 1)
    ? counts(top + 1) || isOneOver(top)
    : counts(top + 1) && isOneOver(top) && isOneOver(top + 1);

  return table.without((row) =>
    countsColumns && row === first ? [above.length, 0] : [Number(countsRows && counts(row)), 0],
  );
}

/** A word before numbers is a name if a neighbouring row has one too, or if a whole puzzle follows. */
function withoutNames(table: Table, { isWhole }: Format): Table {
  const { values, rows } = table;
  const isNamed = (row: number) =>
    table.lengthOf(row) > 2 && isWord(table, rows[row]) && !isWord(table, rows[row] + 1);
  const isInColumn = (row: number) =>
    [row - 1, row + 1].some((other) => haveOneShape(table, row, other) && isNamed(other));
  const opensPuzzle = (row: number) =>
    table.lengthOf(row) > FEW + 1 && isWhole(values.subarray(rows[row] + 1, rows[row + 1]));
  return table.without((row) => [Number(isNamed(row) && (isInColumn(row) || opensPuzzle(row))), 0]);
}

/** Numbers are looked for again at the end, since they may follow a name, as in `Test 1`. */
export const inputColumns = (table: Table, format: Format): Table =>
  [withoutExampleNames, withoutAnswers, withoutNumbering, withoutNames, withoutNumbering].reduce(
    (rest, step) => step(rest, format),
    table,
  );
