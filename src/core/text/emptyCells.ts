/** Finds the cells of a spreadsheet that were left empty. Without them, later cells would shift. */
import type { Table } from './table';

/** No spreadsheet is wider. */
const MAX_COLUMNS = 16_384;

/** So many rows show which columns are in use. */
const SAMPLE = 2000;

const isFilled = (field: string) => /[^ "]/.test(field);

/** Makes a function that gives the offset of a row's first empty cell. An empty column has none. */
export function emptyCellFinder(table: Table): (row: number) => number | null {
  const { text, starts, ends, rows } = table;
  const gap = table.lengthOf(0) > 1 ? table.gapBefore(1) : '';
  const mark = [';', ',', '|', '\t'].find((each) => gap.includes(each));
  if (!mark || !new RegExp(`(?:^|[${mark}])[ "]*[${mark}]`, 'm').test(text)) return () => null;

  const delimiter = new RegExp(`[${mark}](?<!"\\d+,)`);
  const fieldsOf = (row: number) =>
    (table.indentOf(row) + table.rowText(row)).split(delimiter, MAX_COLUMNS);
  const isUsed: boolean[] = [];
  const widths = new Set<number>();
  for (let row = 0; row < Math.min(table.rowCount, SAMPLE); row++) {
    const fields = fieldsOf(row);
    fields.forEach((field, column) => (isUsed[column] ||= isFilled(field)));
    let width = fields.length;
    for (let at = ends[rows[row + 1] - 1]; text[at] === mark; at++) width++;
    widths.add(width);
  }
  // Tabs also indent and align, so they mark columns only if every line has as many.
  if (mark === '\t' && widths.size > 1) return () => null;

  return (row) => {
    const fields = fieldsOf(row);
    const column = fields.findIndex((field, at) => isUsed[at] && !isFilled(field));
    const lineStart = starts[rows[row]] - table.indentOf(row).length;
    return column < 0 ? null : lineStart + fields.slice(0, column + 1).join(mark).length;
  };
}
