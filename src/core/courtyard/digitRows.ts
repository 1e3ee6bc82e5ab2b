/** A yard of up to nine colours may be written with no separators, as `121 / 211 / 122`. */
import { range } from '../lists';
import { joined, Row, withoutFirstCells } from '../text/row';
import { MAX_SIZE } from './yard';

/** One digit too many is enough to refuse a row. */
function digitsOf(cell: Row): Row {
  const { text } = cell.cells;
  const starts = new Int32Array(Math.min(cell.text.length, MAX_SIZE + 1)).map(
    (_, at) => cell.offsetOf(0) + at,
  );
  const values = starts.map((start) => '0123456789'.indexOf(text[start]));
  return new Row({ text, values, starts, ends: starts.map((start) => start + 1) });
}

/** Such rows stand one to a line, or share a line and are as long as they are many. */
export function withDigitsApart(rows: Row[]): Row[] {
  const all = joined(rows);
  const header = all.length > 2 && (rows[0].length === 2 || all.value === all.length - 2) ? 2 : 0;
  const size = all.length - header;
  if (size < 2 || size > MAX_SIZE + 1 || size === all.value ** 2) return rows;
  const cells = range(size).map((at) => all.at(header + at));
  const lines = withoutFirstCells(rows, header).length;
  const oneToALine = lines === size && cells.slice(0, 2).every(({ text }) => /^\d\S/.test(text));
  const onOneLine = lines === 1 && cells.every(({ text }) => text.search(/\D|$/) === size);
  // Two bare numbers are a header with no tiles, or the second row of a 2×2 yard.
  if (!oneToALine && !(onOneLine && (size > 2 || (!header && /["']/.test(all.text))))) return rows;
  return [...(header ? [all.slice(0, header)] : []), ...cells.map(digitsOf)];
}
