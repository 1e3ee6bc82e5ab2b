/** Reads a block of cells as a yard, with or without its `N K` header. */
import { readBlock } from '../text/block';
import { emptyCellFinder } from '../text/emptyCells';
import { firstRow, kindOf } from '../text/lines';
import { excerpt, type Quantity, type Remark } from '../text/problem';
import { refuseAt, Table } from '../text/table';
import { MAX_COLOURS, MAX_SIZE, withinContest, type Yard } from './yard';

interface Reading {
  yard: Yard;
  remarks: Remark[];
}

const fitsHeader = (values: Int32Array): boolean =>
  values[0] > 0 && values.length === values[0] ** 2 + 2;

const refuseNumber = (table: Table, cell: number, of: Quantity, max: number): never =>
  refuseAt(table, table.starts[cell], table.badNumber(cell, of, 1, max));

function checkSize(table: Table, size: number): void {
  if (size <= MAX_SIZE) return;
  const cause = { kind: 'over-limit', found: String(size), of: 'size', limit: MAX_SIZE } as const;
  refuseAt(table, table.starts[0], cause);
}

function headerNumber(table: Table, cell: number, of: 'size' | 'colours'): number {
  const limit = of === 'size' ? MAX_SIZE : MAX_COLOURS;
  const value = table.values[cell];
  if (value < 1) refuseNumber(table, cell, of, limit);
  if (value <= limit) return value;
  const found = excerpt(table.textOf(cell));
  return refuseAt(table, table.starts[cell], { kind: 'over-limit', found, of, limit });
}

/** Whether each cell is a row such as `121`: one to a line, or on one line and all of one length. */
function hasDigitRows(table: Table, first: number): boolean {
  const body = table.slice(first);
  const count = body.values.length;
  if (count < 2) return false;
  if (body.rowCount === count) return [0, 1].every((row) => /^\d\S/.test(body.textOf(row)));
  // Two bare numbers are a header with no tiles, or the second row of a 2×2 yard.
  if (body.rowCount > 1 || (count === 2 && (first > 0 || !/["']/.test(body.text)))) return false;
  return body.values.every((_, row) => body.textOf(row).search(/\D|$/) === count);
}

/** Spells out rows such as `121` as one cell for each digit. Other tables stay as they are. */
function spelledOut(table: Table): Table {
  const { text, values, starts, ends } = table;
  const hasHeader = table.lengthOf(0) === 2 || values[0] === values.length - 2;
  const first = hasHeader && values.length > 2 ? 2 : 0;
  if (fitsHeader(values) || !hasDigitRows(table, first)) return table;

  checkSize(table, values.length - first);
  return Table.build(text, values.length * MAX_SIZE, (add) => {
    for (let at = 0; at < first; at++) add(values[at], starts[at], ends[at], at === 0);
    for (let cell = first; cell < values.length; cell++) {
      checkSize(table, ends[cell] - starts[cell]);
      for (let at = starts[cell]; at < ends[cell]; at++) {
        add('0123456789'.indexOf(text[at]), at, at + 1, at === starts[cell]);
      }
    }
  });
}

/** `1,000` is 1 or a thousand. It is taken for 1 only if all tiles have decimals, or K is small. */
function checkThousands(body: Table, colours: number): void {
  if (colours < 1000 || !/\b[12][.,]\d{3}\b/.test(body.text)) return;
  const find = (form: RegExp) => body.values.findIndex((_, at) => form.test(body.textOf(at)));
  const tile = find(/^[12][.,]\d{3}$/);
  if (tile < 0 || find(/^\d+$/) < 0) return;
  const found = excerpt(body.textOf(tile));
  refuseAt(body, body.starts[tile], { kind: 'ambiguous-number', found });
}

/** Names the first row that is not `size` long, or else the wrong number of rows or tiles. */
function refuseShape(table: Table, body: Table, size: number): never {
  const [rows, tiles] = [body.rowCount, body.values.length];
  const end = table.offsetOfMismatch(table.values.length - tiles, tiles, size ** 2);
  const isInRows = rows === size || (tiles > 0 && 2 * body.countRows(size, 1) >= rows);
  if (!isInRows) refuseAt(body, end, { kind: 'tile-count', found: tiles, expected: size ** 2 });

  const row = body.findRow(0, (each) => body.lengthOf(each) !== size);
  if (row === rows) refuseAt(body, end, { kind: 'row-count', found: rows, expected: size });
  const found = body.lengthOf(row);
  const offset = body.offsetOfMismatch(body.rows[row], found, size);
  return refuseAt(body, offset, { kind: 'row-length', found, expected: size });
}

/** A word is named before the shape that it spoils. */
function tilesOf(body: Table, colours: number): Uint16Array {
  checkThousands(body, colours);
  const { values } = body;
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] < 1 || values[cell] > colours) refuseNumber(body, cell, 'colour', colours);
  }
  return new Uint16Array(values);
}

function readWithHeader(table: Table): Reading {
  const size = headerNumber(table, 0, 'size');
  const body = table.slice(1);
  const isLoneSize = body.rowCount === size && body.countRows(size) === size;
  if (body.rowCount === 0 || (table.lengthOf(0) === 1 && isLoneSize)) {
    refuseAt(table, table.ends[0], { kind: 'no-colour-count' });
  }
  const colours = headerNumber(table, 1, 'colours');
  const grid = table.slice(2);
  const tiles = tilesOf(grid, colours);
  // Line breaks are free, but N lines of unequal length are a ragged grid whatever their sum.
  const isRagged = grid.rowCount === size && grid.countRows(size) < size;
  if (isRagged || tiles.length !== size ** 2) refuseShape(table, grid, size);
  return { yard: { size, colours, tiles }, remarks: [] };
}

/** `isDoubtful` says that the first two numbers might have been meant as N and K. */
function readWithoutHeader(table: Table, size: number, isDoubtful: boolean): Reading {
  checkSize(table, size);
  const tiles = tilesOf(table, MAX_COLOURS);
  const isRagged = table.rowCount > 1 && table.countRows(size) < table.rowCount;
  if (isRagged || tiles.length !== size ** 2) refuseShape(table, table, size);
  const yard = { size, colours: tiles.reduce((a, b) => Math.max(a, b)), tiles };
  return { yard, remarks: isDoubtful ? [{ kind: 'read-without-header', size }] : [] };
}

function readLayout(table: Table): Reading {
  const { values } = table;
  const [rows, width] = [table.rowCount, table.lengthOf(0)];
  // With numbers left out below them, `1 2 1` and `2 1 / 1 1` are the top of a yard, and not all of it.
  if (values.length <= 4 && /^[^#/]*\b\d/.test(table.text.slice(table.ends[values.length - 1]))) {
    if (width === 3) refuseShape(table, table, width);
    if (values[0] === 2) return readWithHeader(table);
  }
  if (rows >= 2 && width === rows && table.countRows(rows) === rows) {
    return readWithoutHeader(table, rows, rows === 2 && values[0] >= 2);
  }
  if (fitsHeader(values)) return readWithHeader(table);
  if (rows >= 2 && width > 2) {
    return readWithoutHeader(table, table.countRows(rows) > 0 ? rows : width, false);
  }
  // On one line, too few numbers for a header are a short grid; only too many can be no header.
  const side = Math.sqrt(values.length);
  if (rows === 1 && Number.isInteger(side) && values.length > values[0] ** 2 + 2) {
    return readWithoutHeader(table, side, true);
  }
  return readWithHeader(table);
}

function readYard(block: Table): Reading {
  const width = block.lengthOf(0);
  // So many cells are too many for any yard. Only a header can say by how much.
  if (block.values.length > MAX_SIZE ** 2 + 2 && width !== 2) checkSize(block, MAX_SIZE + 1);
  const isHeader = width <= 2 && block.rowCount !== block.lengthOf(1);
  const grid = isHeader ? block.slice(width) : block;
  const emptyCellIn = emptyCellFinder(grid);
  for (let row = 0; row < Math.min(grid.rowCount, MAX_SIZE); row++) {
    const empty = emptyCellIn(row);
    if (empty !== null) refuseAt(grid, empty, { kind: 'empty-cell' });
  }
  const { yard, remarks } = readLayout(spelledOut(block));
  const { size, colours } = yard;
  if (!withinContest(yard)) remarks.push({ kind: 'beyond-contest', size, colours });
  return { yard, remarks };
}

/** Lines of words that stand where the tiles belong are a yard in letters or emoji. */
function checkForLetters(table: Table): void {
  const areLetters = (row: number) =>
    table.lengthOf(row) === table.lengthOf(row + 1) &&
    [row, row + 1].every((each) => table.lengthOf(each) > 0 && kindOf(table, each) === 'words');
  const first = firstRow(table);
  const top = first === table.rowCount ? table.findRow(0, areLetters) : first + 1;
  if (table.lengthOf(first) <= 2 && areLetters(top)) {
    refuseNumber(table, table.rows[top], 'colour', MAX_COLOURS);
  }
}

/** A second yard begins with a header for another size, and then a row of that size. */
const endOfFirst = (table: Table, first: number): number =>
  table.findRow(first + 2, (row) => {
    const size = table.values[table.rows[row]];
    const isHeader = table.lengthOf(row) === 2 && size > 2 && table.lengthOf(row + 1) === size;
    return isHeader && size !== table.lengthOf(first + 1);
  });

export function readCourtyard(table: Table): Reading {
  checkForLetters(table);
  return readBlock(table, {
    answer: /^\d+[ ,;\t]+\d+$/,
    header: 2,
    isWhole: fitsHeader,
    endOfFirst,
    read: readYard,
    faultsIn: () => 0,
  });
}
