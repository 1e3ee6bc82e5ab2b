/** Rows of cells, as each step of the reader hands them to the next. */
import { excerpt, placeAt, refuse, type Cause, type Quantity } from './problem';

/** The value of a cell that holds no whole number of 0 or more. */
export const NOT_A_NUMBER = -1;

/** Larger numbers are held as this one. */
export const HUGE = 1e9;

const INDENT = /(?<=^([\t ,;|"']*))/my;

/** The four arrays of a table of up to `most` cells. Memory that is never written costs nothing. */
export const roomFor = (most: number) => [0, 0, 0, 1].map((more) => new Int32Array(most + more));

type AddCell = (value: number, start: number, end: number, opensRow: boolean) => void;

export class Table {
  readonly rowCount: number;

  constructor(
    readonly text: string,
    readonly values: Int32Array,
    /** Where each cell starts and ends in the text. */
    readonly starts: Int32Array,
    readonly ends: Int32Array,
    /** The first cell of each row, and last the number of cells. No row is empty. */
    readonly rows: Int32Array,
  ) {
    this.rowCount = rows.length - 1;
  }

  static build(text: string, most: number, fill: (add: AddCell) => void): Table {
    const [values, starts, ends, rows] = roomFor(most);
    let cell = 0;
    let row = 0;
    fill((value, start, end, opensRow) => {
      values[cell] = value;
      starts[cell] = start;
      ends[cell] = end;
      rows[opensRow ? ++row : row] = ++cell;
    });
    return new Table(text, values, starts, ends, rows.subarray(0, row + 1)).slice(0, cell);
  }

  /** The cells from `from` up to `to`, in the rows that they had. */
  slice(from: number, to = this.values.length): Table {
    const part = (all: Int32Array) => all.subarray(from, to);
    const first = this.rows.findIndex((cell) => cell > from) - 1;
    const last = this.rows.findLastIndex((cell) => cell < to) + 1;
    const rows = from < to ? this.rows.slice(first, last + 1) : Int32Array.of(0);
    for (let row = 0; row < rows.length; row++) rows[row] = Math.max(0, rows[row] - from);
    return new Table(this.text, part(this.values), part(this.starts), part(this.ends), rows);
  }

  /** Leaves out of each row the cells that `count` says: some at its start, and some at its end. */
  without(count: (row: number) => [number, number]): Table {
    const { text, values, starts, ends, rows } = this;
    if (this.findRow(0, (row) => count(row).some(Boolean)) === this.rowCount) return this;
    return Table.build(text, values.length, (add) => {
      for (let row = 0; row < this.rowCount; row++) {
        const [before, after] = count(row);
        for (let cell = rows[row] + before; cell < rows[row + 1] - after; cell++) {
          add(values[cell], starts[cell], ends[cell], cell === rows[row] + before);
        }
      }
    });
  }

  /** 0 for a row that does not exist. */
  lengthOf(row: number): number {
    return row >= 0 && row < this.rowCount ? this.rows[row + 1] - this.rows[row] : 0;
  }

  /** The first row from `from` on that passes the test, or else the number of rows. */
  findRow(from: number, test: (row: number) => boolean): number {
    for (let row = from; row < this.rowCount; row++) if (test(row)) return row;
    return this.rowCount;
  }

  /** How many rows have `length` cells, give or take `margin`. */
  countRows(length: number, margin = 0): number {
    let count = 0;
    for (let row = 0; row < this.rowCount; row++) {
      if (Math.abs(this.rows[row + 1] - this.rows[row] - length) <= margin) count++;
    }
    return count;
  }

  textOf(from: number, to = from + 1): string {
    return this.text.slice(this.starts[from], this.ends[to - 1]);
  }

  rowText(row: number): string {
    return this.textOf(this.rows[row], this.rows[row + 1]);
  }

  gapBefore(cell: number): string {
    return this.text.slice(this.ends[cell - 1], this.starts[cell]);
  }

  /** The separators between the start of the line and the row, if nothing else is there. */
  indentOf(row: number): string {
    INDENT.lastIndex = this.starts[this.rows[row]];
    return INDENT.exec(this.text)?.[1] ?? '';
  }

  /** The offset of a cell that is one too many, or just past the last one if there are too few. */
  offsetOfMismatch(first: number, found: number, expected: number): number {
    return found > expected ? this.starts[first + expected] : this.ends[first + found - 1];
  }

  badNumber(cell: number, of: Quantity, min: number, max: number): Cause {
    return { kind: 'bad-number', found: excerpt(this.textOf(cell)), of, min, max };
  }
}

export const refuseAt = ({ text }: { text: string }, offset: number, cause: Cause): never =>
  refuse(cause, placeAt(text, offset));
