/** Reads a block of cells as a yard, with or without its `N K` header. */
import { readBlock } from '../text/block';
import { emptyCellFinder } from '../text/emptyCells';
import { isTitle } from '../text/lines';
import type { Quantity, Remark } from '../text/problem';
import {
  cellText,
  countNear,
  findRow,
  offsetOfMismatch,
  quoteCell,
  refuseAt,
  rowCount,
  rowLength,
  rowLengths,
  rowsFrom,
  type Table,
} from '../text/table';
import { ANSWER, fitsHeader, trimYard } from './block';
import { MAX_COLOURS, MAX_SIZE, withinContest, type Yard } from './yard';

interface Reading {
  yard: Yard;
  remarks: Remark[];
}

function refuseNumber(table: Table, cell: number, of: Quantity, max: number): never {
  const found = quoteCell(table, cell);
  return refuseAt(table, table.offsets[cell], { kind: 'bad-number', found, of, min: 1, max });
}

const refuseLoneSize = (table: Table): never =>
  refuseAt(table, offsetOfMismatch(table, 0, 1, 2), { kind: 'no-colour-count' });

function checkSize(table: Table, size: number): void {
  if (size <= MAX_SIZE) return;
  const cause = { kind: 'over-limit', found: String(size), of: 'size', limit: MAX_SIZE } as const;
  refuseAt(table, table.offsets[0], cause);
}

function headerNumber(table: Table, cell: number, of: 'size' | 'colours'): number {
  const limit = of === 'size' ? MAX_SIZE : MAX_COLOURS;
  const value = table.values[cell];
  if (value < 1) refuseNumber(table, cell, of, limit);
  if (value <= limit) return value;
  const found = quoteCell(table, cell);
  return refuseAt(table, table.offsets[cell], { kind: 'over-limit', found, of, limit });
}

/** Whether each cell from `first` on is a row such as `121`: one to a line, or all of one length. */
function hasDigitRows(table: Table, first: number): boolean {
  const count = table.values.length - first;
  if (count < 2 || fitsHeader(table.values)) return false;
  const bodyRows = rowCount(rowsFrom(table, first));
  if (bodyRows === count) return [0, 1].every((row) => /^\d\S/.test(cellText(table, first + row)));
  // Two bare numbers are a header with no tiles, or the second row of a 2×2 yard.
  if (bodyRows > 1 || (count === 2 && (first > 0 || !/["']/.test(table.text)))) return false;
  const isRow = (_: number, row: number) => cellText(table, first + row).search(/\D|$/) === count;
  return table.values.subarray(first).every(isRow);
}

/** Spells out rows such as `121` as one cell for each digit. Other tables stay as they are. */
function spelledOut(table: Table): Table {
  const cells = table.values.length;
  const first = cells > 2 && (rowLength(table, 0) === 2 || table.values[0] === cells - 2) ? 2 : 0;
  if (!hasDigitRows(table, first)) return table;

  checkSize(table, cells - first);
  const rows = Array.from({ length: cells - first }, (_, row) => cellText(table, first + row));
  checkSize(table, Math.max(...rows.map((row) => row.length)));
  const total = rows.reduce((sum, row) => sum + row.length, first);
  const values = new Int32Array(total);
  const offsets = new Int32Array(total);
  values.set(table.values.subarray(0, first));
  offsets.set(table.offsets.subarray(0, first));
  const rowStarts = first > 0 ? [0, first] : [0];
  let cell = first;
  rows.forEach((row, index) => {
    for (let column = 0; column < row.length; column++) {
      values[cell] = '0123456789'.indexOf(row[column]);
      offsets[cell++] = table.offsets[first + index] + column;
    }
    rowStarts.push(cell);
  });
  const endOfCell = (at: number) => (at < offsets[first] ? table.endOfCell(at) : at + 1);
  return { ...table, values, offsets, rowStarts: Int32Array.from(rowStarts), endOfCell };
}

/** Names the first row that is not `size` long, or else the wrong number of rows. */
function refuseShape(table: Table, first: number, size: number): never {
  const body = rowsFrom(table, first);
  const lengths = rowLengths(body);
  const tiles = table.values.length - first;
  const end = offsetOfMismatch(table, first, tiles, size * size);
  const nearlyRight = countNear(lengths, size, 1);
  const isInRows = lengths.length === size || (tiles > 0 && 2 * nearlyRight >= lengths.length);
  if (!isInRows) refuseAt(table, end, { kind: 'tile-count', found: tiles, expected: size ** 2 });

  const row = lengths.findIndex((length) => length !== size);
  if (row < 0) refuseAt(table, end, { kind: 'row-count', found: lengths.length, expected: size });
  const offset = offsetOfMismatch(table, body.rowStarts[row], lengths[row], size);
  return refuseAt(table, offset, { kind: 'row-length', found: lengths[row], expected: size });
}

/** `1,000` is 1 or a thousand. It is taken for 1 only if all tiles have decimals, or K is small. */
function checkThousands(table: Table, first: number, colours: number): void {
  if (colours < 1000 || !/\b[12][.,]\d{3}\b/.test(table.text)) return;
  const tiles = table.offsets.subarray(first);
  const matches = (pattern: RegExp) => (offset: number) =>
    pattern.test(table.text.slice(offset, table.endOfCell(offset)));
  const tile = tiles.findIndex(matches(/^[12][.,]\d{3}$/));
  if (tile < 0 || !tiles.some(matches(/^\d+$/))) return;
  refuseAt(table, tiles[tile], { kind: 'ambiguous-number', found: quoteCell(table, first + tile) });
}

/** The tiles from the cell `first` on. A word is named before the shape that it spoils. */
function tilesFrom(table: Table, first: number, colours: number): Uint16Array {
  checkThousands(table, first, colours);
  const { values } = table;
  const tiles = new Uint16Array(values.length - first);
  for (let cell = first; cell < values.length; cell++) {
    if (values[cell] < 1 || values[cell] > colours) refuseNumber(table, cell, 'colour', colours);
    tiles[cell - first] = values[cell];
  }
  return tiles;
}

function readWithHeader(table: Table): Reading {
  const size = headerNumber(table, 0, 'size');
  if (table.values.length < 2) refuseLoneSize(table);
  const colours = headerNumber(table, 1, 'colours');
  const tiles = tilesFrom(table, 2, colours);
  // Line breaks are free, but N lines of unequal length are a ragged grid whatever their sum.
  const lengths = rowLengths(rowsFrom(table, 2));
  const ragged = lengths.length === size && lengths.some((length) => length !== size);
  if (ragged || !fitsHeader(table.values)) refuseShape(table, 2, size);
  return { yard: { size, colours, tiles }, remarks: [] };
}

/** `isDoubtful` says that the first two numbers might have been meant as N and K. */
function readWithoutHeader(table: Table, size: number, isDoubtful: boolean): Reading {
  checkSize(table, size);
  const tiles = tilesFrom(table, 0, MAX_COLOURS);
  const isRagged = rowCount(table) > 1 && rowLengths(table).some((length) => length !== size);
  if (isRagged || tiles.length !== size ** 2) refuseShape(table, 0, size);
  const yard = { size, colours: tiles.reduce((a, b) => Math.max(a, b)), tiles };
  return { yard, remarks: isDoubtful ? [{ kind: 'read-without-header', size }] : [] };
}

function readLayout(table: Table): Reading {
  const { values } = table;
  const lengths = rowLengths(table);
  const rows = lengths.length;
  const allRowsAre = (length: number, from = 0) =>
    lengths.subarray(from).every((each) => each === length);

  if (rows >= 2 && allRowsAre(rows)) {
    return readWithoutHeader(table, rows, rows === 2 && values[0] >= 2);
  }
  if (fitsHeader(table.values)) return readWithHeader(table);
  if (lengths[0] === 1 && rows === values[0] + 1 && allRowsAre(values[0], 1)) refuseLoneSize(table);
  if (rows >= 2 && lengths[0] > 2) {
    return readWithoutHeader(table, lengths.includes(rows) ? rows : lengths[0], false);
  }
  // On one line, too few numbers for a header are a short grid; only too many can be no header.
  const side = Math.sqrt(values.length);
  if (rows === 1 && Number.isInteger(side) && values.length > values[0] ** 2 + 2) {
    return readWithoutHeader(table, side, true);
  }
  return readWithHeader(table);
}

function readYard(block: Table): Reading {
  // So many cells are too many for any yard. Only a header can say by how much.
  if (block.values.length > MAX_SIZE ** 2 + 2 && rowLength(block, 0) !== 2)
    checkSize(block, MAX_SIZE + 1);
  const emptyCellIn = emptyCellFinder(block);
  for (let row = 0; row < rowCount(block); row++) {
    const empty = emptyCellIn(row);
    if (empty !== null) refuseAt(block, empty, { kind: 'empty-cell' });
  }
  const { yard, remarks } = readLayout(spelledOut(block));
  const { size, colours } = yard;
  if (!withinContest(yard)) remarks.push({ kind: 'beyond-contest', size, colours });
  return { yard, remarks };
}

/** Lines of one shape with no numbers in them are a yard in letters or emoji, not titles. */
function checkForLetters(table: Table): void {
  const last = rowCount(table) - 1;
  if (findRow(table, 0, (row) => !isTitle(table, row)) <= last) return;
  const first = findRow(table, 0, (row) => rowLength(table, row) === rowLength(table, last));
  if (first < last) refuseNumber(table, table.rowStarts[first], 'colour', MAX_COLOURS);
}

export function readCourtyard(table: Table): Reading {
  checkForLetters(table);
  return readBlock(table, {
    answer: ANSWER,
    header: 2,
    isWhole: fitsHeader,
    trim: trimYard,
    read: readYard,
    isClean: () => true,
  });
}
