/** Splits text into rows of cells, whatever separates them. Both puzzles' readers start here. */
import * as chars from './characters';
import { isCommentAt, isRule, MAX_PREAMBLE, startOfData, withDecimalPoints } from './preamble';
import { excerpt, refuse, type Place, type Problem, type Quantity } from './problem';

/** The value of a cell that holds no whole number of 0 or more. */
export const NOT_A_NUMBER = -1;

/** Larger numbers are held as this one. */
export const HUGE = 1e9;

const MAX_NESTING = 2;

export interface Cells {
  readonly text: string;
  readonly values: Int32Array;
  /** Where each cell starts in the text. */
  readonly offsets: Int32Array;
  /** The first cell of each row that has any, and last the number of cells. */
  readonly rowStarts: readonly number[];
  /** Set where cells touch, so that no separator marks their ends. */
  readonly cellWidth?: number;
}

/** Finds places quickly as long as it is asked for them in order. */
export function placeFinder(text: string): (offset: number) => Place {
  let line = 1;
  let lineStart = 0;
  let lineEnd = chars.endOfLine(text, 0);
  return (offset) => {
    while (offset > lineEnd) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = chars.endOfLine(text, lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
}

export const placeAt = (text: string, offset: number): Place => placeFinder(text)(offset);

/** Reads `2.0`, `+2` and `2.00e+00` as 2. Digits are judged as written, not after rounding. */
function valueOf(cell: string): number {
  const parts = /^\+?(\d{1,30})(?:\.(\d{0,30}))?(?:e\+?(\d{1,2}))?$/i.exec(cell);
  if (!parts) return NOT_A_NUMBER;
  const [, , decimals = '', exponent = '0'] = parts;
  if (/[1-9]/.test(decimals.slice(Number(exponent)))) return NOT_A_NUMBER;
  return Math.min(HUGE, Number(cell));
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** Stops after `limit` cells, so that a reader can refuse a huge input from its first few. */
export function readCells(original: string, limit = Infinity): Cells {
  const text = withDecimalPoints(original);
  let values = new Int32Array(1024);
  let offsets = new Int32Array(1024);
  let count = 0;
  let rules = 0;
  let rowIsOpen = false;
  const rowStarts: number[] = [];
  const openBrackets: number[] = [];

  let at = startOfData(text);
  while (at < text.length && count < limit) {
    const start = at;
    let code = text.charCodeAt(at);
    let value = 0;
    while (code >= 48 && code <= 57) {
      value = Math.min(HUGE, value * 10 + code - 48);
      code = ++at < text.length ? text.charCodeAt(at) : 10;
    }
    // Spreadsheets write every number as `2.0`, which is too common for the slow way below.
    if (code === 46 && at > start) {
      do code = ++at < text.length ? text.charCodeAt(at) : 10;
      while (code === 48);
    }

    const role = code === 32 ? chars.SEPARATOR : chars.roleOf(code);
    if (role === chars.PART_OF_CELL) {
      at = chars.endOfCell(text, at);
      const cell = text.slice(start, at);
      if (cell === '/') {
        rowIsOpen = false;
        continue;
      }
      if (
        isCommentAt(text, start) ||
        (!rowIsOpen && rules++ < MAX_PREAMBLE && isOnRule(text, start))
      ) {
        at = chars.endOfLine(text, start);
        continue;
      }
      value = valueOf(cell);
    }

    if (at > start) {
      if (count === values.length) {
        values = doubled(values);
        offsets = doubled(offsets);
      }
      if (!rowIsOpen) rowStarts.push(count);
      rowIsOpen = true;
      values[count] = value;
      offsets[count++] = start;
      if (role === chars.SEPARATOR) at++;
      continue;
    }

    if (role === chars.OPENING || role === chars.CLOSING) matchBracket(text, at, openBrackets);
    // An inner list is one row, however many lines it is printed on.
    const wraps = role === chars.LINE_END && openBrackets.length === MAX_NESTING;
    if (role !== chars.SEPARATOR && !wraps) rowIsOpen = false;
    at++;
  }

  if (count < limit && openBrackets.length > 0) refuseBracket(text, openBrackets[0]);
  rowStarts.push(count);
  return {
    text: original,
    values: values.subarray(0, count),
    offsets: offsets.subarray(0, count),
    rowStarts,
  };
}

function isOnRule(text: string, offset: number): boolean {
  const before = text
    .slice(Math.max(0, offset - 8), offset)
    .split('\n')
    .at(-1);
  return isRule(before + text.slice(offset, offset + 80).split('\n')[0]);
}

const refuseBracket = (text: string, offset: number): never =>
  refuse({ kind: 'unmatched-bracket', found: text[offset] }, placeAt(text, offset));

function matchBracket(text: string, offset: number, open: number[]): void {
  if (chars.roleOf(text.charCodeAt(offset)) === chars.CLOSING) {
    if (open.pop() === undefined) refuseBracket(text, offset);
  } else if (open.push(offset) > MAX_NESTING) {
    refuse({ kind: 'nested-too-deep', limit: MAX_NESTING }, placeAt(text, offset));
  }
}

/** The same cells, with rows that begin at the cell `first`, as after a header. */
export const rowsFrom = (cells: Cells, first: number): Cells => ({
  ...cells,
  rowStarts: [first, ...cells.rowStarts.filter((start) => start > first)],
});

export const rowLengths = ({ rowStarts }: Cells): number[] =>
  rowStarts.slice(1).map((end, row) => end - rowStarts[row]);

export function cellText({ text, offsets, cellWidth }: Cells, cell: number): string {
  const start = offsets[cell];
  if (cellWidth) return text.slice(start, start + cellWidth);
  const end = chars.endOfCell(text, start);
  // Only a decimal comma can lie inside a cell, and then the next cell starts beyond its digits.
  const decimals = offsets[cell + 1] === end + 1 ? null : /^,\d+/.exec(text.slice(end, end + 32));
  return text.slice(start, end) + (decimals?.[0] ?? '');
}

/** The offset of a cell that is one too many, or just past the last one if there are too few. */
export function offsetOfMismatch(
  cells: Cells,
  first: number,
  found: number,
  expected: number,
): number {
  if (found > expected) return cells.offsets[first + expected];
  const last = first + found - 1;
  return cells.offsets[last] + cellText(cells, last).length;
}

export const badNumber = (
  cells: Cells,
  cell: number,
  wanted: { of: Quantity; min: number; max: number },
  place = placeAt(cells.text, cells.offsets[cell]),
): Problem => ({ kind: 'bad-number', found: excerpt(cellText(cells, cell)), ...wanted, ...place });
