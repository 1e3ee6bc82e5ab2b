/** Finds the cells of a spreadsheet that were left empty. Without them, later cells would shift. */
import type { Row } from './row';

/** No spreadsheet is wider. */
const MAX_COLUMNS = 16_384;

/** Only this many rows are looked at, to find which columns are in use. */
const SAMPLE = 2000;

const isFilled = (field: string) => /[^ "]/.test(field);

/** Makes a function that gives the offset of a row's first empty cell. Unused columns don't count. */
export function emptyCellFinder(rows: Row[]): (row: Row) => number | null {
  const mark = rows[0]?.length > 1 && /[;,|\t]/.exec(rows[0].gapBefore(1))?.[0];
  if (!mark) return () => null;
  const { text } = rows[0].cells;
  // Splitting every row is slow, and most sheets have no empty field at all.
  if (!new RegExp(`(?:^|[${mark}])[ "]*[${mark}]`, 'm').test(text)) return () => null;

  const delimiter = new RegExp(`[${mark}](?<!"\\d+,)`);
  const fieldsOf = (row: Row) => (row.indent + row.text).split(delimiter, MAX_COLUMNS);
  const isUsed: boolean[] = [];
  const widths = new Set<number>();
  for (const row of rows.slice(0, SAMPLE)) {
    const fields = fieldsOf(row);
    fields.forEach((field, column) => (isUsed[column] ||= isFilled(field)));
    let width = fields.length;
    for (let at = row.offsetOf(row.length); text[at] === mark; at++) width++;
    widths.add(width);
  }
  // Tabs also indent and align, so they mark columns only if every line has as many.
  if (mark === '\t' && widths.size > 1) return () => null;

  return (row) => {
    const fields = fieldsOf(row);
    const column = fields.findIndex((field, at) => isUsed[at] && !isFilled(field));
    const lineStart = row.offsetOf(0) - row.indent.length;
    return column < 0 ? null : lineStart + fields.slice(0, column + 1).join(mark).length;
  };
}
