import {
  badNumber,
  cellText,
  offsetOfMismatch,
  placeAt,
  readCells,
  rowLengths,
  rowsFrom,
  type Cells,
} from '../text/cells';
import { excerpt, refuse, type Cause, type Quantity, type Remark } from '../text/problem';
import { MAX_COLOURS, MAX_SIZE, withinContest, type Yard } from './yard';

/** Enough cells to tell that an input is larger than the largest yard. */
const CELL_LIMIT = MAX_SIZE * MAX_SIZE + 3;

const refuseAt = (cells: Cells, offset: number, cause: Cause): never =>
  refuse(cause, placeAt(cells.text, offset));

const refuseNumber = (cells: Cells, cell: number, of: Quantity, max: number): never =>
  refuse(badNumber(cells, cell, { of, min: 1, max }));

function headerNumber(cells: Cells, cell: number, of: 'size' | 'colours'): number {
  const limit = of === 'size' ? MAX_SIZE : MAX_COLOURS;
  const value = cells.values[cell];
  if (value < 1) refuseNumber(cells, cell, of, limit);
  if (value <= limit) return value;
  const found = excerpt(cellText(cells, cell));
  return refuseAt(cells, cells.offsets[cell], { kind: 'over-limit', found, of, limit });
}

function checkHeader(cells: Cells): { size: number; colours: number } {
  const size = headerNumber(cells, 0, 'size');
  if (cells.values.length < 2) {
    refuseAt(cells, offsetOfMismatch(cells, 0, 1, 2), { kind: 'no-colour-count' });
  }
  return { size, colours: headerNumber(cells, 1, 'colours') };
}

/** Spells out rows such as `121` as one cell for each digit, from the cell `first` on. */
function splitDigits(cells: Cells, first: number): Cells {
  const rows = Array.from(cells.offsets.subarray(first), (_, row) => cellText(cells, first + row));
  checkSize(cells, Math.max(rows.length, rows[0].length));
  const total = rows.reduce((sum, row) => sum + row.length, first);
  if (total >= CELL_LIMIT) checkSize(cells, Math.max(...rows.map((row) => row.length)));
  const values = new Int32Array(total);
  const offsets = new Int32Array(total);
  values.set(cells.values.subarray(0, first));
  offsets.set(cells.offsets.subarray(0, first));
  const rowStarts = first > 0 ? [0, first] : [0];
  let cell = first;
  rows.forEach((row, index) => {
    for (let column = 0; column < row.length; column++) {
      values[cell] = '0123456789'.indexOf(row[column]);
      offsets[cell++] = cells.offsets[first + index] + column;
    }
    rowStarts.push(cell);
  });
  return { text: cells.text, values, offsets, rowStarts, cellWidth: 1 };
}

function checkSize(cells: Cells, size: number): void {
  if (size <= MAX_SIZE) return;
  const cause = { kind: 'over-limit', found: String(size), of: 'size', limit: MAX_SIZE } as const;
  refuseAt(cells, cells.offsets[0], cause);
}

const fitsHeader = ({ values }: Cells): boolean =>
  values[0] > 0 && values.length === values[0] ** 2 + 2;

function spelledOut(cells: Cells): Cells {
  const first = cells.rowStarts[1] === 2 ? 2 : 0;
  const body = rowLengths(cells).slice(first / 2);
  const areDigitRows =
    body.length >= 2 &&
    body.every((length) => length === 1) &&
    !fitsHeader(cells) &&
    [0, 1].every((row) => /^\d\S/.test(cellText(cells, first + row)));
  return areDigitRows ? splitDigits(cells, first) : cells;
}

/** Names the first row that is not `size` long, or else the wrong number of rows. */
function refuseShape(cells: Cells, first: number, size: number): never {
  const body = rowsFrom(cells, first);
  const lengths = rowLengths(body);
  const tiles = cells.values.length - first;
  const end = offsetOfMismatch(cells, first, tiles, size * size);
  const nearlyRight = lengths.filter((length) => Math.abs(length - size) <= 1).length;
  const isInRows = lengths.length === size || (tiles > 0 && 2 * nearlyRight >= lengths.length);
  if (!isInRows)
    return refuseAt(cells, end, { kind: 'tile-count', found: tiles, expected: size ** 2 });

  const row = lengths.findIndex((length) => length !== size);
  if (row < 0)
    return refuseAt(cells, end, { kind: 'row-count', found: lengths.length, expected: size });
  const offset = offsetOfMismatch(cells, body.rowStarts[row], lengths[row], size);
  return refuseAt(cells, offset, { kind: 'row-length', found: lengths[row], expected: size });
}

/** The tiles from the cell `first` on. A word is named before the shape that it spoils. */
function tilesFrom(cells: Cells, first: number, colours: number): Uint16Array {
  const { values } = cells;
  const tiles = new Uint16Array(values.length - first);
  for (let cell = first; cell < values.length; cell++) {
    if (values[cell] < 1 || values[cell] > colours) refuseNumber(cells, cell, 'colour', colours);
    tiles[cell - first] = values[cell];
  }
  return tiles;
}

function readWithHeader(cells: Cells): Yard {
  const { size, colours } = checkHeader(cells);
  const tiles = tilesFrom(cells, 2, colours);
  // Line breaks are free, but N lines of unequal length are a ragged grid whatever their sum.
  const rowEnds = cells.rowStarts.filter((start) => start > 2);
  const ragged = rowEnds.length === size && rowEnds.some((end) => (end - 2) % size !== 0);
  if (ragged || !fitsHeader(cells)) refuseShape(cells, 2, size);
  return { size, colours, tiles };
}

function readWithoutHeader(cells: Cells, size: number, isSquare: boolean): Yard {
  checkSize(cells, size);
  const tiles = tilesFrom(cells, 0, MAX_COLOURS);
  if (!isSquare) refuseShape(cells, 0, size);
  return { size, colours: tiles.reduce((a, b) => Math.max(a, b)), tiles };
}

/** The yard, and whether its first two numbers might have been meant as N and K instead. */
function readLayout(cells: Cells): [Yard, boolean] {
  const { values } = cells;
  const lengths = rowLengths(cells);
  const rows = lengths.length;
  const allRowsAre = (length: number, from = 0) => lengths.slice(from).every((n) => n === length);

  if (rows >= 2 && allRowsAre(rows)) {
    return [readWithoutHeader(cells, rows, true), rows === 2 && values[0] >= 2];
  }
  if (fitsHeader(cells)) return [readWithHeader(cells), false];
  if (lengths[0] === 1 && rows === values[0] + 1 && allRowsAre(values[0], 1)) {
    refuseAt(cells, offsetOfMismatch(cells, 0, 1, 2), { kind: 'no-colour-count' });
  }
  if (rows >= 2 && lengths[0] > 2) {
    const size = lengths.includes(rows) ? rows : lengths[0];
    return [readWithoutHeader(cells, size, false), false];
  }
  // On one line, too few numbers for a header are a short grid; only too many can be no header.
  const side = Math.sqrt(values.length);
  if (rows === 1 && Number.isInteger(side) && values.length > values[0] ** 2 + 2) {
    return [readWithoutHeader(cells, side, true), true];
  }
  return [readWithHeader(cells), false];
}

export function readCourtyard(text: string): { yard: Yard; remarks: Remark[] } {
  const opening = readCells(text, 3);
  if (opening.values.length === 0) refuse({ kind: 'empty' });
  if (opening.rowStarts[1] === 2) checkHeader(opening);

  const cells = readCells(text, CELL_LIMIT);
  if (cells.values.length === CELL_LIMIT && cells.rowStarts[1] !== 2)
    checkSize(cells, MAX_SIZE + 1);
  const [yard, isDoubtful] = readLayout(spelledOut(cells));
  const { size, colours } = yard;
  const remarks: Remark[] = [];
  if (isDoubtful) remarks.push({ kind: 'read-without-header', size });
  if (!withinContest(yard)) remarks.push({ kind: 'beyond-contest', size, colours });
  return { yard, remarks };
}
