/** What tables add to a puzzle: a column of answers, and headings for rows and columns. */
import { isTitle, standsForNumber } from './lines';
import {
  cellText,
  findRow,
  keepCells,
  NOT_A_NUMBER,
  rowLength,
  rowOffset,
  rowText,
  type Span,
  type Table,
} from './table';
import { endOfMatch } from './tokens';

/** What the search for a puzzle needs to know of its format. */
export interface Format {
  /** The puzzle's output, which examples show beside or below the input. */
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

/** An answer above this cannot be taken for one more piece or tile. */
const SMALL = 100;

const COLUMN_GAP = /[\t|]| {3}|"[,;]/;
const AFTER_EMPTY_CELL = /(?<=^["']{0,2}[\t ,;|]{1,99}["']?)/my;

/**
 * Keeps only the input of an example laid out as `number | input | output`. Such columns stand
 * further apart than the numbers within them. A word before a whole puzzle is a column too.
 */
export function inputColumn(table: Table, format: Format): Table {
  const { answer, header, width, isWhole } = format;
  const { text, values, offsets, rowStarts } = table;
  const startsColumn = (cell: number) =>
    COLUMN_GAP.test(text.slice(offsets[cell - 1], offsets[cell]));

  function endOfInput(from: number, to: number): number {
    for (let cell = Math.max(from + header, to - ANSWER_CELLS); cell < to; cell++) {
      const before = cell - from;
      const isPlain = values[cell] === NOT_A_NUMBER || values[cell] > SMALL;
      const isApart =
        (isPlain && width !== undefined && (before === header || before >= width)) ||
        (before >= (width ?? header) && startsColumn(cell) && !startsColumn(cell - 1));
      if (isApart && answer.test(cellText(table, cell, to))) return cell;
    }
    return to;
  }

  const followsExample = (row: number) =>
    row > 0 && endOfInput(rowStarts[row - 1], rowStarts[row]) < rowStarts[row];

  return keepCells(table, ([from, to], row): Span => {
    const end = endOfInput(from, to);
    const isWord = !standsForNumber(table, from);
    if (isWord && isWhole(values.subarray(from + 1, end))) return [from + 1, end];

    const standsAlone = end - from > 2 && startsColumn(from + 1) && !startsColumn(from + 2);
    if (!standsAlone || text[offsets[from + 2] - 1] !== ' ') return [from, end];
    const isFirst = values[from] === 1 && (row === 0 || isTitle(table, row - 1));
    const isNumbered = end - from - 1 === header && (isFirst || followsExample(row));
    return [isNumbered || isWord ? from + 1 : from, end];
  });
}

/** Whether the cell is at that index in a count from 0 or from 1 that begins at the cell `first`. */
const countsOn = ({ values }: Table, first: number, cell: number, index: number): boolean =>
  (values[first] === 0 || values[first] === 1) && values[cell] === values[first] + index;

function countsAcross(table: Table, row: number): boolean {
  const [from, to] = [table.rowStarts[row], table.rowStarts[row + 1]];
  return table.values.subarray(from, to).every((_, at) => countsOn(table, from, from + at, at));
}

/** Whether the row stands indented, and one cell short, above the next. */
const hasEmptyCorner = (table: Table, row: number): boolean =>
  rowLength(table, row) > 1 &&
  rowLength(table, row) + 1 === rowLength(table, row + 1) &&
  endOfMatch(AFTER_EMPTY_CELL, table.text, rowOffset(table, row)) > 0;

/**
 * Where the rows from `top` on that begin with a name or a number end. Numbers could be data, so
 * they need an empty corner above them, or a row of the known width beside them.
 */
function endOfHeadedRows(table: Table, top: number, width?: number): number {
  const { rowStarts } = table;
  const length = rowLength(table, top);
  const hasCorner = hasEmptyCorner(table, top - 1);
  const isNumbered = (row: number) => countsOn(table, rowStarts[top], rowStarts[row], row - top);
  const isNamed = (row: number) =>
    !standsForNumber(table, rowStarts[row]) &&
    standsForNumber(table, rowStarts[row] + 1) &&
    (row === top || cellText(table, rowStarts[row]) !== cellText(table, rowStarts[top]));

  const isHeaded =
    (width ? length === width + 1 : hasCorner) && isNumbered(top) ? isNumbered : isNamed;
  const end = findRow(table, top, (row) => rowLength(table, row) < 3 || !isHeaded(row));
  // An indented title looks like an empty corner, and the first column of a yard may count its rows.
  const isSquareAsItIs =
    isHeaded === isNumbered &&
    !width &&
    end - top === length &&
    !/[\t,;|]/.test(rowText(table, top - 1));
  const isWholeColumn =
    end - top >= (hasCorner && width ? 1 : 2) && rowLength(table, end) !== length;
  return isWholeColumn && !isSquareAsItIs ? end : top;
}

/** Leaves out the numbers above the columns and the headings of the rows, from the row `first` on. */
export function withoutHeadings(table: Table, first: number, { width }: Format): Table {
  const isOfWidth = rowLength(table, first) === width;
  const hasNumbersAbove = (isOfWidth || hasEmptyCorner(table, first)) && countsAcross(table, first);
  const top = hasNumbersAbove ? first + 1 : first;
  const end = endOfHeadedRows(table, top, width);
  if (end === top && !(hasNumbersAbove && isOfWidth)) return table;
  return keepCells(table, ([from, to], row): Span => {
    if (row < first || row >= end) return [from, to];
    return [row < top ? to : from + 1, to];
  });
}
