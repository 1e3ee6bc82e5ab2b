/** Which lines of a list of positions are headings and answers. */
import { hasWordBetween, isLabelledValue, isTitle } from '../text/lines';
import {
  cellText,
  keepCells,
  keepRows,
  rowCount,
  rowLength,
  rowText,
  type Span,
  type Table,
} from '../text/table';
import { isReal } from './faults';
import { LAST_PIECE, SLOTS } from './position';
import { TOYS } from './toys';

export const ANSWER = /^(?:[1-4]+|PUZZLE ALREADY SOLVED|NO SOLUTION WAS FOUND IN \d+ STEPS)$/;

export const isRealForAnyToy = (pieces: ArrayLike<number>, first: number): boolean =>
  TOYS.some((toy) => isReal(pieces, first, toy));

const isAnswer = (table: Table, row: number): boolean =>
  rowLength(table, row) < SLOTS && ANSWER.test(rowText(table, row));

/** The first of the words and answers that follow the last position. */
function endOfPositions(table: Table): number {
  const { values, rowStarts } = table;
  if (values.length >= SLOTS && isRealForAnyToy(values, values.length - SLOTS)) {
    return rowCount(table);
  }
  const isAfterword = (row: number) =>
    isAnswer(table, row) ||
    isTitle(table, row) ||
    (rowLength(table, row) === 1 && isLabelledValue(table, row));
  let end = rowCount(table);
  while (end > 1 && isAfterword(end - 1)) end--;

  // An answer of one move could also be the next piece of a position that is not yet complete.
  const isPiece = (row: number) =>
    values[rowStarts[row]] >= 0 &&
    values[rowStarts[row]] <= LAST_PIECE &&
    rowLength(table, row - 1) < SLOTS &&
    !isLabelledValue(table, row);
  while (end < rowCount(table) && isPiece(end)) end++;
  return end;
}

/** Words between positions are a slip, unless they repeat a heading that was left out elsewhere. */
function withoutRepeatedHeadings(table: Table): Table {
  const { text, leftOut, endOfCell } = table;
  if (leftOut.length === 0) return table;
  const samples = [...leftOut.slice(0, 10), ...leftOut.slice(-10)];
  const headings = new Set(samples.map((offset) => text.slice(offset, endOfCell(offset))));
  return keepCells(table, ([from, to], row): Span => {
    if (row === 0 || to - from >= SLOTS / 2) return [from, to];
    const isLeftOut = isAnswer(table, row)
      ? table.values[from] < 0 || hasWordBetween(table, row - 1, row) || isTitle(table, row - 1)
      : headings.has(cellText(table, from)) && isTitle(table, row);
    return [isLeftOut ? to : from, to];
  });
}

export const trimPositions = (table: Table): Table =>
  withoutRepeatedHeadings(keepRows(table, 0, endOfPositions(table)));
