/** Finds the cells of a spreadsheet that were left empty. Without them, later cells would shift. */
import { cellText, rowCount, rowLength, rowOffset, type Table } from './table';

const DELIMITERS = [';', ',', '|', '\t'];

/** Calls `visit` for each column of the row up to its last cell, and gives the number of columns. */
function eachColumn(
  table: Table,
  row: number,
  delimiter: string,
  visit: (column: number, offset: number, isFilled: boolean) => void,
): number {
  const { text, offsets, rowStarts } = table;
  const isPadding = (at: number) => text[at] === delimiter || text[at] === ' ' || text[at] === '"';
  let at = rowOffset(table, row);
  while (at > 0 && isPadding(at - 1)) at--;
  // Padding after a label or a bracket is in no column.
  if (at > 0 && text[at - 1] !== '\n') at = rowOffset(table, row);

  let column = 0;
  let isFilled = false;
  for (let cell = rowStarts[row]; cell < rowStarts[row + 1]; cell++) {
    for (; at < offsets[cell]; at++) {
      if (text[at] !== delimiter) continue;
      visit(column++, at, isFilled);
      isFilled = false;
    }
    isFilled = true;
    at = table.endOfCell(at);
  }
  visit(column++, at, true);
  for (; isPadding(at); at++) if (text[at] === delimiter) column++;
  return column;
}

/**
 * Makes a function that gives the offset of a row's first empty cell, or null. A column that is
 * wholly empty does not count, and neither does a short first row such as `N K`.
 */
export function emptyCellFinder(table: Table): (row: number) => number | null {
  const width = rowLength(table, 1);
  const first = rowLength(table, 0) <= 2 && width > 2 && rowCount(table) !== width ? 1 : 0;
  const start = table.rowStarts[first];
  if (rowLength(table, first) < 2) return () => null;
  const gap = cellText(table, start, start + 2).slice(cellText(table, start).length);
  const delimiter = DELIMITERS.find((each) => gap.replace(/\d,\d/, '').includes(each));
  if (!delimiter || !new RegExp(`(?:^|[${delimiter}])[ "]*[${delimiter}]`, 'm').test(table.text)) {
    return () => null;
  }

  const isUsed = new Uint8Array(table.text.length + 1);
  const widths = new Set<number>();
  for (let row = first; row < rowCount(table); row++) {
    const columns = eachColumn(table, row, delimiter, (column, _, isFilled) => {
      if (isFilled) isUsed[column] = 1;
    });
    widths.add(columns);
  }
  // Tabs also indent and align, so they mark columns only if every line has as many.
  if (delimiter === '\t' && widths.size > 1) return () => null;

  return (row) => {
    let found: number | null = null;
    if (row < first) return found;
    eachColumn(table, row, delimiter, (column, offset, isFilled) => {
      if (!isFilled && isUsed[column]) found ??= offset;
    });
    return found;
  };
}
