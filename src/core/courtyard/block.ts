/** Where a yard ends in a text that goes on after it. */
import { hasWordBetween, isTitle } from '../text/lines';
import {
  cellText,
  findRow,
  keepRows,
  NOT_A_NUMBER,
  rowCount,
  rowLength,
  rowText,
  type Table,
} from '../text/table';

export const ANSWER = /^\d+[ ,;\t]+\d+$/;

export const fitsHeader = (values: Int32Array): boolean =>
  values[0] > 0 && values.length === values[0] ** 2 + 2;

/** Each number of rows after which a yard would be complete, with the size of that yard. */
function possibleEnds(table: Table): { end: number; size: number }[] {
  const { values, rowStarts } = table;
  const length = rowLength(table, 0);
  const size = values[0];
  const ends = [];
  const afterTiles = rowStarts.indexOf(size ** 2 + 2);
  if (length <= 2 || afterTiles === 1) ends.push({ end: afterTiles, size });
  if (length === 2) ends.push({ end: size + 1, size });
  // With no header, the first row's cells or digits tell the size.
  const digits = cellText(table, 0).search(/\D|$/);
  const width = length === 1 ? digits : length;
  if (width > 2) ends.push({ end: width, size: width });
  if (length > 2 && digits === length && rowCount(table) !== length)
    ends.push({ end: 1, size: length });
  return ends.filter((it) => it.size >= 2 && it.end > 0 && it.end < rowCount(table));
}

/** What follows must begin with words or an answer, and hold nothing that could be one more row. */
function canEndAt(table: Table, end: number, size: number): boolean {
  if (isTitle(table, end - 1)) return false;
  const next = findRow(table, end, (row) => !isTitle(table, row));
  if (next === rowCount(table)) return true;
  const isHeaded = hasWordBetween(table, end - 1, next);
  if (!isHeaded && !ANSWER.test(rowText(table, next))) return false;

  // A row of two under a heading is an answer, even if the yard is two wide.
  const widths = [size, rowLength(table, end - 1)].filter((width) => width > 2 || !isHeaded);
  const isRow = (row: number) => widths.includes(rowLength(table, row)) && !isTitle(table, row);
  return findRow(table, next, isRow) === rowCount(table);
}

/** The first title after the tiles, if only titles and one answer follow. Else the number of rows. */
function startOfOutput(table: Table): number {
  const rows = rowCount(table);
  const title = findRow(table, 1, (row) => isTitle(table, row));
  // Words in the shape of the row above are more likely letters for colours.
  if (table.rowStarts[title] <= 2 || rowLength(table, title) === rowLength(table, title - 1)) {
    return rows;
  }
  const nextData = (from: number) => findRow(table, from, (row) => !isTitle(table, row));
  const next = nextData(title);
  const isOutput =
    next === rows || (ANSWER.test(rowText(table, next)) && nextData(next + 1) === rows);
  return isOutput ? title : rows;
}

export function trimYard(table: Table): Table {
  if (fitsHeader(table.values) && !table.values.includes(NOT_A_NUMBER)) return table;
  const complete = possibleEnds(table).find(({ end, size }) => canEndAt(table, end, size));
  return keepRows(table, 0, complete?.end ?? startOfOutput(table));
}
