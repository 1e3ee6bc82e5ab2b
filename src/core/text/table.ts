/** Rows of cells, as each step of the reader hands them to the next. */
import { excerpt, placeAt, refuse, type Cause } from './problem';

/** The value of a cell that holds no whole number of 0 or more. */
export const NOT_A_NUMBER = -1;

/** Larger numbers are held as this one. */
export const HUGE = 1e9;

export interface Table {
  readonly text: string;
  readonly values: Int32Array;
  /** Where each cell starts in the text. */
  readonly offsets: Int32Array;
  /** The first cell of each row, and last the number of cells. No row is empty. */
  readonly rowStarts: Int32Array;
  /** Where each stretch of the text that was left out starts. */
  readonly leftOut: readonly number[];
  /** Where the cell that starts at an offset ends. */
  readonly endOfCell: (offset: number) => number;
}

/** From the first cell up to but not including the second. */
export type Span = readonly [number, number];

export const rowCount = ({ rowStarts }: Table): number => rowStarts.length - 1;

/** 0 for a row that does not exist. */
export const rowLength = ({ rowStarts }: Table, row: number): number =>
  row >= 0 && row < rowStarts.length - 1 ? rowStarts[row + 1] - rowStarts[row] : 0;

export const rowLengths = (table: Table): Int32Array =>
  table.rowStarts.subarray(1).map((end, row) => end - table.rowStarts[row]);

/** How many of the lengths are within `margin` of `wanted`. */
export const countNear = (lengths: Int32Array, wanted: number, margin: number): number =>
  lengths.reduce((count, length) => count + Number(Math.abs(length - wanted) <= margin), 0);

export const rowOffset = ({ offsets, rowStarts }: Table, row: number): number =>
  offsets[rowStarts[row]];

/** The first row from `from` on that passes the test, or else the number of rows. */
export function findRow(table: Table, from: number, test: (row: number) => boolean): number {
  let row = from;
  while (row < rowCount(table) && !test(row)) row++;
  return row;
}

export const cellText = (table: Table, first: number, end = first + 1): string =>
  table.text.slice(table.offsets[first], table.endOfCell(table.offsets[end - 1]));

export const rowText = (table: Table, row: number): string =>
  cellText(table, table.rowStarts[row], table.rowStarts[row + 1]);

/** The same cells, with rows that begin at the cell `first`, as after a header. */
export function rowsFrom(table: Table, first: number): Table {
  const rowStarts = table.rowStarts.slice(table.rowStarts.findLastIndex((start) => start <= first));
  rowStarts[0] = first;
  return { ...table, rowStarts };
}

/** Leaves out the rows before `first` and from `end` on. */
export function keepRows(table: Table, first: number, end = rowCount(table)): Table {
  if (first === 0 && end === rowCount(table)) return table;
  const leftOut = [...table.leftOut];
  for (let row = 0; row < rowCount(table); row++) {
    if (row < first || row >= end) leftOut.push(rowOffset(table, row));
  }
  const [from, to] = [table.rowStarts[first], table.rowStarts[end]];
  return {
    ...table,
    values: table.values.subarray(from, to),
    offsets: table.offsets.subarray(from, to),
    rowStarts: table.rowStarts.subarray(first, end + 1).map((start) => start - from),
    leftOut,
  };
}

/** Leaves out all but the chosen span of each row. Gives the same table if that is everything. */
export function keepCells(table: Table, choose: (whole: Span, row: number) => Span): Table {
  const spanOf = (row: number) => choose([table.rowStarts[row], table.rowStarts[row + 1]], row);
  const isCut = (row: number) => {
    const [from, to] = spanOf(row);
    return to - from < rowLength(table, row);
  };
  if (findRow(table, 0, isCut) === rowCount(table)) return table;

  const values = new Int32Array(table.values.length);
  const offsets = new Int32Array(table.values.length);
  const rowStarts = new Int32Array(table.rowStarts.length);
  const leftOut = [...table.leftOut];
  let [cells, rows] = [0, 0];
  for (let row = 0; row < rowCount(table); row++) {
    const [from, to] = spanOf(row);
    if (from > table.rowStarts[row]) leftOut.push(rowOffset(table, row));
    if (to < table.rowStarts[row + 1]) leftOut.push(table.offsets[to]);
    for (let cell = from; cell < to; cell++) {
      values[cells] = table.values[cell];
      offsets[cells++] = table.offsets[cell];
    }
    if (to > from) rowStarts[++rows] = cells;
  }
  return {
    ...table,
    values: values.subarray(0, cells),
    offsets: offsets.subarray(0, cells),
    rowStarts: rowStarts.subarray(0, rows + 1),
    leftOut,
  };
}

/** The offset of a cell that is one too many, or just past the last one if there are too few. */
export const offsetOfMismatch = (table: Table, first: number, found: number, expected: number) =>
  found > expected
    ? table.offsets[first + expected]
    : table.endOfCell(table.offsets[first + found - 1]);

export const quoteCell = (table: Table, cell: number): string => excerpt(cellText(table, cell));

export const refuseAt = ({ text }: Table, offset: number, cause: Cause): never =>
  refuse(cause, placeAt(text, offset));
