/** What each step of the reader hands to the next: rows of cells that know their place in the text. */
import { excerpt, placeAt, refuse, type Cause, type Quantity } from './problem';

/** An input may have millions of cells, so they are held in arrays and not as objects. */
export const newCells = (text: string, count: number) => ({
  text,
  values: new Int32Array(count),
  starts: new Int32Array(count),
  ends: new Int32Array(count),
});

const INDENT = /(?<=^([\t ,;|"']*))/my;

/** One cell, or several that follow each other. */
export class Row {
  constructor(
    readonly cells: ReturnType<typeof newCells>,
    readonly first = 0,
    readonly length = cells.values.length,
  ) {}

  /** Of the first cell. */
  get value(): number {
    return this.cells.values[this.first];
  }

  get values(): Int32Array {
    return this.cells.values.subarray(this.first, this.first + this.length);
  }

  get text(): string {
    return this.cells.text.slice(this.offsetOf(0), this.offsetOf(this.length));
  }

  /** The separators between the start of the line and the row, if nothing else is there. */
  get indent(): string {
    INDENT.lastIndex = this.offsetOf(0);
    return INDENT.exec(this.cells.text)?.[1] ?? '';
  }

  /** Where a cell starts in the text. For a missing cell, that is the end of the row. */
  offsetOf(index: number): number {
    const { starts, ends } = this.cells;
    return index < this.length ? starts[this.first + index] : ends[this.first + this.length - 1];
  }

  gapBefore(index: number): string {
    return this.cells.text.slice(this.cells.ends[this.first + index - 1], this.offsetOf(index));
  }

  slice(from: number, to = this.length): Row {
    return new Row(this.cells, this.first + from, Math.min(to, this.length) - from);
  }

  at(index: number): Row {
    return this.slice(index, index + 1);
  }
}

/** All the cells of the rows, as one row. */
export function joined(rows: Row[]): Row {
  const count = rows.reduce((sum, row) => sum + row.length, 0);
  const [top, last] = [rows[0], rows[rows.length - 1]];
  // Most blocks have no gaps, and need no copy.
  if (last.first + last.length === top.first + count) return new Row(top.cells, top.first, count);
  const all = newCells(top.cells.text, count);
  let cell = 0;
  for (const { cells, first, length } of rows) {
    for (let from = first; from < first + length; from++, cell++) {
      all.values[cell] = cells.values[from];
      all.starts[cell] = cells.starts[from];
      all.ends[cell] = cells.ends[from];
    }
  }
  return new Row(all);
}

export function withoutFirstCells(rows: Row[], count: number): Row[] {
  if (count === 0) return rows;
  const [{ length }] = rows;
  return length > count
    ? rows.with(0, rows[0].slice(count))
    : withoutFirstCells(rows.slice(1), count - length);
}

export const refuseAt = (row: Row, index: number, cause: Cause): never =>
  refuse(cause, placeAt(row.cells.text, row.offsetOf(index)));

export const badNumber = (cell: Row, of: Quantity, min: number, max: number): Cause => ({
  kind: 'bad-number',
  found: excerpt(cell.text),
  of,
  min,
  max,
});
