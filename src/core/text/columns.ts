/** What a table adds beside a puzzle: headings, the numbers of examples, answers and names. */
import { FEW, isData, isWord, wordsIn } from './lines';
import type { Row } from './row';

/** What the search for a puzzle needs to know of its format. */
export interface Format {
  /** A line of the puzzle's output, which examples show beside or below the input. */
  readonly answer: RegExp;
  /** The numbers in the first line: `N K`, or the count. */
  readonly headerLength: number;
  /** The numbers in each later line, if that is always the same. */
  readonly width?: number;
}

/** The longest answer is a sentence of seven words. */
const ANSWER_CELLS = 7;

/** Words, or numbers that count up from 0 or 1. */
const areHeadings = (values: Int32Array | number[]): boolean =>
  values.length > 0 &&
  values.every((value, at) => (values[0] < 0 ? value < 0 : value === Math.min(values[0], 1) + at));

const withoutFirstColumn = (rows: Row[], hasOne: (row: Row) => boolean): Row[] =>
  areHeadings(rows.filter(hasOne).map((row) => row.value))
    ? rows.map((row) => (hasOne(row) ? row.slice(1) : row))
    : rows;

export const hasEmptyCorner = (row?: Row, next?: Row): boolean =>
  !!row &&
  row.length > 1 &&
  next?.length === row.length + 1 &&
  /[\t,;|]| {2}/.test(row.indent.slice(next.indent.length));

/** Numbers that count rows and columns could be data, so it takes an empty corner to show them. */
export function withoutHeadings(rows: Row[]): Row[] {
  const first = rows.findIndex(isData);
  const top = [first - 1, first].find((at) => hasEmptyCorner(rows[at], rows[at + 1]));
  if (top === undefined || !areHeadings(rows[top].values)) return rows;
  const below = rows.slice(top + 1);
  // Two numbers with one space between them are an answer.
  const isInTable = (row: Row) => row.length > 2 || (row.length > 1 && row.gapBefore(1) !== ' ');
  const rest = withoutFirstColumn(below, (row) => isInTable(row) && wordsIn(row) <= 1);
  return rest === below ? rows : [...rows.slice(0, top), ...rest];
}

/** The columns of a table stand further apart than the numbers within one of them. */
const startsColumn = (row: Row, cell: number): boolean =>
  cell < row.length && /[\t|]| {3}|"[,;]/.test(row.gapBefore(cell));

/** An answer has a column of its own, or is too long for a piece. */
function withoutAnswerColumn(row: Row, { answer, headerLength, width }: Format): Row {
  for (let cell = Math.max(headerLength, row.length - ANSWER_CELLS); cell < row.length; cell++) {
    const { text } = row.slice(cell);
    const isApart = startsColumn(row, cell) && (cell === 1 || !startsColumn(row, cell - 1));
    if ((isApart || (width && text.length > 2)) && answer.test(text)) return row.slice(0, cell);
  }
  return row;
}

/** An example's number is in a column before its header, and its answer in one after its rows. */
export function withoutSideColumns(table: Row[], format: Format): Row[] {
  const isNumbered = (row: Row) => {
    const rest = startsColumn(row, 1) && withoutAnswerColumn(row.slice(1), format);
    return rest && rest.length === format.headerLength && /^\d\d?$|^\d+ \d+$/.test(rest.text);
  };
  const areNumbered = table.find(isNumbered)?.value === 1;
  return table
    .map((row) => withoutAnswerColumn(areNumbered && isNumbered(row) ? row.slice(1) : row, format))
    .filter((row, at) => !(row.text === '1' && table[at + 1]?.gapBefore(0).startsWith('\t')));
}

/** A word before a row of numbers is its name. So is a number, if the row is whole without it. */
export function withoutNames(table: Row[], { width = Infinity }: Format): Row[] {
  const isNamed = (row: Row) => row.length > FEW && isWord(row.at(0)) && wordsIn(row) === 1;
  const rows = table
    .map((row) => (isNamed(row) ? row.slice(1) : row))
    .filter((row) => row.length !== width || row.value < 0 || !areHeadings(row.values));
  const areNumbered = rows.filter((row) => row.length > width).length > 1;
  return areNumbered ? withoutFirstColumn(rows, (row) => row.length >= width) : rows;
}
