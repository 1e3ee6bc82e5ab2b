/** Step 4 for the courtyard: reads a block of rows as a yard, with or without its `N K` header. */
import { readBlock } from '../text/block';
import { hasEmptyCorner } from '../text/columns';
import { emptyCellFinder } from '../text/emptyCells';
import { haveOneShape, isData, isText, isWord, looksMistyped, wordsIn } from '../text/lines';
import { excerpt, placeAt, refuse, type Remark } from '../text/problem';
import { badNumber, joined, refuseAt, withoutFirstCells, type Row } from '../text/row';
import { withDigitsApart } from './digitRows';
import { MAX_COLOURS, MAX_SIZE, withinContest, type Yard } from './yard';

const ANSWER = /^\d+[ ,;\t]+\d+$/;

const breaksBefore = (row: Row): number => row.gapBefore(0).match(/\n/g)?.length ?? 0;

/** A grid and its answer may be as many numbers as a header and tiles. An empty line tells them apart. */
function isGridAndAnswer(rows: Row[]): boolean {
  const size = rows.length - 1;
  return (
    size > 2 &&
    rows.slice(0, size).every(({ length }) => length === size) &&
    breaksBefore(rows[size]) > Math.max(1, breaksBefore(rows[1]))
  );
}

/** The size of a yard that has no header, or 0 if the first two numbers are N and K. */
function sizeWithoutHeader(rows: Row[], all: Row): number {
  const [height, width] = [rows.length, rows[0].length];
  // `1 2 1` or `2 1 / 1 1` could be a whole tiny yard, but with more numbers below, it is a cut-off one.
  const isCutShort = all.length <= 4 && /^[^#/]*\b\d/.test(all.cells.text.slice(all.offsetOf(4)));
  if (isCutShort && (width === 3 || all.value === 2)) return width === 3 ? width : 0;
  if (height > 1 && rows.every(({ length }) => length === height)) return height;
  if (all.length === all.value ** 2 + 2 && !isGridAndAnswer(rows)) return 0;
  if (height > 1 && (width > 2 || hasEmptyCorner(rows[0], rows[1])))
    return rows.some(({ length }) => length === height) ? height : width;
  // One line has no header only if it is a square count of numbers, and more than the header asks for.
  const side = Math.sqrt(all.length);
  return height === 1 && Number.isInteger(side) && all.length > all.value ** 2 + 2 ? side : 0;
}

function headerNumber(cell: Row, of: 'size' | 'colours', limit: number): number {
  if (cell.value < 1) refuseAt(cell, 0, badNumber(cell, of, 1, limit));
  if (cell.value <= limit) return cell.value;
  return refuseAt(cell, 0, { kind: 'over-limit', found: excerpt(cell.text), of, limit });
}

/** A lone number, and below it a header with the whole grid that it announces. */
function startsWithCount([count, header, ...rest]: Row[]): boolean {
  if (count.length !== 1 || header?.length !== 2 || header.value < 2) return false;
  const grid = rest.slice(0, header.value);
  return grid.length === header.value && grid.every(({ length }) => length === header.value);
}

function readHeader(rows: Row[], all: Row): [size: number, colours: number] {
  const size = headerNumber(all.at(0), 'size', MAX_SIZE);
  if (all.length !== size ** 2 + 2 && startsWithCount(rows))
    refuseAt(all, 0, { kind: 'count-of-tests' });
  const isAlone = rows.every(({ length }, at) => length === (at === 0 ? 1 : size));
  if (isAlone && (rows.length === 1 || rows.length === size + 1))
    refuseAt(rows[0], 1, { kind: 'no-colour-count' });
  return [size, headerNumber(all.at(1), 'colours', MAX_COLOURS)];
}

/** `1,000` is 1 or a thousand. It is taken for 1 only if all tiles have decimals, or K is small. */
function checkColours(tiles: Row, colours: number): void {
  const find = (form: RegExp) => tiles.values.findIndex((_, at) => form.test(tiles.at(at).text));
  const doubtful =
    colours >= 1000 && /\b[12][.,]\d{3}\b/.test(tiles.text) ? find(/^[12][.,]\d{3}$/) : -1;
  if (doubtful >= 0 && find(/^\d+$/) >= 0) {
    refuseAt(tiles, doubtful, { kind: 'ambiguous-number', found: tiles.at(doubtful).text });
  }
  const bad = tiles.values.findIndex((value) => value < 1 || value > colours);
  if (bad >= 0) refuseAt(tiles, bad, badNumber(tiles.at(bad), 'colour', 1, colours));
}

/** Below a header, lines may break anywhere. But exactly N lines are rows, so each must have N tiles. */
function checkShape(grid: Row[], tiles: Row, size: number, breaksAreFree: boolean): void {
  if (grid.length !== size) {
    if (tiles.length === size ** 2 && breaksAreFree) return;
    const near = grid.filter(({ length }) => Math.abs(length - size) <= 1).length;
    const cause = { kind: 'tile-count', found: tiles.length, expected: size ** 2 } as const;
    if (near === 0 || 2 * near < grid.length || grid.length > 2 * MAX_SIZE)
      refuseAt(tiles, size ** 2, cause);
  }
  const row = grid.find(({ length }) => length !== size);
  if (row) refuseAt(row, size, { kind: 'row-length', found: row.length, expected: size });
  if (grid.length !== size)
    refuseAt(tiles, size ** 2, { kind: 'row-count', found: grid.length, expected: size });
}

/** `"n": 4` or `N = 4`. */
const NAMED_SIZE = /\b(?:n|size)["']?\s{0,9}[:=]\s{0,9}["']?(\d{1,9})/i;

/** The size that the text just before or after the tiles gives. */
function namedSize(tiles: Row): number | undefined {
  const { text } = tiles.cells;
  const [start, end] = [tiles.offsetOf(0), tiles.offsetOf(tiles.length)];
  const match = NAMED_SIZE.exec(
    text.slice(Math.max(0, start - 200), start) + text.slice(end, end + 200),
  );
  return match ? Number(match[1]) : undefined;
}

function readYard(block: Row[]): { yard: Yard; remarks: Remark[] } {
  const rows = withDigitsApart(block);
  const all = joined(rows);
  const side = sizeWithoutHeader(rows, all);
  if (side > MAX_SIZE)
    refuseAt(all, 0, { kind: 'over-limit', found: String(side), of: 'size', limit: MAX_SIZE });
  const [size, most] = side ? [side, MAX_COLOURS] : readHeader(rows, all);
  const grid = withoutFirstCells(rows, side ? 0 : 2);
  const cells = all.slice(side ? 0 : 2);

  const empty = grid
    .slice(0, MAX_SIZE)
    .map(emptyCellFinder(grid))
    .find((offset) => offset !== null);
  if (empty !== undefined) refuse({ kind: 'empty-cell' }, placeAt(all.cells.text, empty));
  checkColours(cells, most);
  checkShape(grid, cells, size, !side || grid.length === 1);

  const tiles = new Uint16Array(cells.values);
  const yard = { size, colours: side ? tiles.reduce((a, b) => Math.max(a, b)) : most, tiles };
  const remarks: Remark[] = [];
  const mayHaveHeader = grid.length !== size || (size === 2 && all.value >= 2);
  if (side && mayHaveHeader) remarks.push({ kind: 'read-without-header', size });
  const declared = (side && namedSize(cells)) || size;
  if (declared !== size) remarks.push({ kind: 'size-differs', declared, found: size });
  if (!withinContest(yard)) remarks.push({ kind: 'beyond-contest', size, colours: yard.colours });
  return { yard, remarks };
}

/** Cuts the block at its first answer or text, unless more of this yard's rows follow it. */
function withoutExtraRows(rows: Row[]): Row[] {
  const isPair = (row: Row) => ANSWER.test(row.text);
  const isLike = (row: Row, above: Row) =>
    wordsIn(row) > 0 ? looksMistyped(row, above) : haveOneShape(row, above);
  const headerRows = rows[0].length === 1 ? 2 : 1;
  const end = rows.findIndex(
    (row, at) =>
      at >= headerRows && (isPair(row) || isText(row, at, rows)) && !isLike(row, rows[at - 1]),
  );
  if (end < 0) return rows;
  // The first pair below the yard is its answer, and the second is the next example's header.
  let pairs = 0;
  for (const row of rows.slice(end)) {
    if (isPair(row)) pairs++;
    else if (isLike(row, rows[end - 1])) return rows;
    if (pairs === 2) break;
  }
  return rows.slice(0, end);
}

export function readCourtyard(rows: Row[]) {
  // Lines with no numbers, if several are alike, are a yard in letters or emoji.
  const alike = rows.some(isData)
    ? []
    : rows.filter((row) => isWord(row.at(0)) && row.length === rows.at(-1)?.length);
  if (alike.length > 1) refuseAt(alike[0], 0, badNumber(alike[0].at(0), 'colour', 1, MAX_COLOURS));
  return readBlock(rows, {
    answer: ANSWER,
    headerLength: 2,
    withoutExtraRows,
    read: readYard,
  });
}
