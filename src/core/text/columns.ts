/** What a table adds beside a puzzle: headings, the numbers of examples, answers and names. */
import { FEW, isData, isWord, wordsIn } from './lines';
import { Row } from './row';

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

/** Whether the cells only letter or count others: they are words, or count up from 0 or 1. */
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

/** A table that is no square, such as a list of positions, shows its headings by an empty corner. */
export function withoutCornerHeadings(rows: Row[]): Row[] {
  const first = rows.findIndex(isData);
  const top = [first - 1, first].find((at) => hasEmptyCorner(rows[at], rows[at + 1]));
  if (top === undefined || !areHeadings(rows[top].values)) return rows;
  const below = rows.slice(top + 1);
  // Two numbers with one space between them are an answer.
  const isInTable = (row: Row) => row.length > 2 || (row.length > 1 && row.gapBefore(1) !== ' ');
  const rest = withoutFirstColumn(below, (row) => isInTable(row) && wordsIn(row) <= 1);
  return rest === below ? rows : [...rows.slice(0, top), ...rest];
}

/** A bracket ends a row, so the heading in `[1] 1 2 1` is a row of its own until this joins them. */
function joinedByLine(rows: Row[]): Row[] {
  const lines: Row[] = [];
  for (const row of rows) {
    const last = lines.at(-1);
    const goesOn =
      last && last.first + last.length === row.first && !row.gapBefore(0).includes('\n');
    if (goesOn) lines[lines.length - 1] = new Row(row.cells, last.first, last.length + row.length);
    else lines.push(row);
  }
  return lines;
}

/** Anything may stand in the corner, but several numbers there are data. */
function isTopHeading(row: Row, size: number): boolean {
  const corner = row.length - size;
  if (corner < 0 || (corner > 1 && wordsIn(row.slice(0, corner)) === 0)) return false;
  return areHeadings(row.slice(corner).values);
}

/** The square that is left of a table without its top row, its first column or both. */
function squareIn(table: Row[]): Row[] | undefined {
  for (const [top, side] of [
    [1, 1],
    [0, 1],
    [1, 0],
  ]) {
    const rows = table.slice(top);
    const size = rows.length;
    if (size < 2 || rows.some(({ length }) => length !== size + side)) continue;
    if (top && (!isTopHeading(table[0], size) || (!side && table[0].length > size))) continue;
    if (!side || areHeadings(rows.map((row) => row.value)))
      return rows.map((row) => row.slice(side));
  }
  return undefined;
}

/** No yard has so many, even with each heading as a row of its own. */
const MAX_TABLE_ROWS = 10_000;

/**
 * A top row or a first column that only counts or letters the others is a heading, if the grid is
 * square without it. `above` is the line of text before the block. Undefined if there is no heading.
 */
export function withoutHeadings(block: Row[], above: Row | undefined): Row[] | undefined {
  if (block.length > MAX_TABLE_ROWS) return undefined;
  for (const table of [block, joinedByLine(block)]) {
    const square = squareIn(table);
    // Two bare numbers prove no count: `1 2 1 / 2 1 1` is likelier a yard that has lost its last row.
    const isDoubtful =
      square?.length === 2 && /^1[\s,;|"]/.test(table[0].text) && above?.length !== 3;
    if (square && !isDoubtful) return square;
    const underHeader = table[0].length === 2 && squareIn(table.slice(1));
    if (underHeader && underHeader.length === table[0].value) return [table[0], ...underHeader];
  }
  return undefined;
}

/** The columns of a table stand further apart than the numbers within one of them. */
const startsColumn = (row: Row, cell: number): boolean =>
  cell < row.length && /[\t|]| {3}|"[,;]/.test(row.gapBefore(cell));

/** The end of a row is an answer if it has a column of its own, or is too long to be a piece. */
function withoutAnswerColumn(row: Row, { answer, headerLength, width }: Format): Row {
  for (let cell = Math.max(headerLength, row.length - ANSWER_CELLS); cell < row.length; cell++) {
    const { text } = row.slice(cell);
    const isApart = startsColumn(row, cell) && (cell === 1 || !startsColumn(row, cell - 1));
    if ((isApart || (width && text.length > 2)) && answer.test(text)) return row.slice(0, cell);
  }
  return row;
}

/** A statement's table of examples has their numbers in its first column, and answers in its last. */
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
