/** Step 2: tells a line of data from the titles and labelled values around it. */
import { cellText, NOT_A_NUMBER, rowLength, rowOffset, type Table } from './table';
import { endOfMatch } from './tokens';

/** This many cells are enough to judge a row by. */
const GLANCE = 100;

/** A title holds no more numbers than this. */
const FEW = 3;

const NUMBER_START = /^[-+−.]?\p{Nd}/u;
const DATE_OR_TIME = /\d[-:/]\d|\d\.\d+\.\d/;
const NO_VALUE = /^(nan|na|n\/a|null|none)$/i;
const AFTER_WORD = /(?<=\p{L}[^\n[{]{0,40}\[?)/uy;

/** Whether a cell is a number, or stands where one was meant to be. */
export function standsForNumber(table: Table, cell: number): boolean {
  if (table.values[cell] !== NOT_A_NUMBER) return true;
  const text = cellText(table, cell);
  return NUMBER_START.test(text)
    ? !DATE_OR_TIME.test(text)
    : NO_VALUE.test(text) || text[0] === '#';
}

function isLabelled(table: Table, row: number): boolean {
  const offset = rowOffset(table, row);
  const startsLine = offset === 0 || table.text[offset - 1] === '\n';
  return !startsLine && endOfMatch(AFTER_WORD, table.text, offset) > 0;
}

/** One or two numbers after a word. `Size: 3 2` is part of a puzzle, but `Seed: 7` is not. */
export const isLabelledValue = (table: Table, row: number): boolean =>
  rowLength(table, row) <= 2 && isLabelled(table, row);

/**
 * A line that is mostly numbers is a row with a slip in its first cell, and must not vanish.
 * A short one such as `Test 1 2` is a title all the same, unless it has the next line's shape.
 */
export function isTitle(table: Table, row: number): boolean {
  const start = table.rowStarts[row];
  if (table.values[start] !== NOT_A_NUMBER && !isLabelled(table, row)) return false;
  const first = cellText(table, start);
  if (first[0] === '#' || (NUMBER_START.test(first) && !isLabelled(table, row))) return false;

  const length = rowLength(table, row);
  const hasShapeOfNext = length === rowLength(table, row + 1);
  if (length === 1 && /^\D\d{2,}$/.test(first)) {
    return !hasShapeOfNext || cellText(table, start + 1).length !== first.length;
  }
  const seen = Math.min(length, GLANCE);
  let numbers = 0;
  for (let cell = start; cell < start + seen; cell++) if (standsForNumber(table, cell)) numbers++;
  const words = seen - numbers;
  if (numbers <= words || (words > 0 && seen <= FEW && isLabelled(table, row))) return true;
  return !standsForNumber(table, start) && first.length > 2 && numbers <= FEW && !hasShapeOfNext;
}

/** Whether a title or label stands between the end of one row and the start of a later one. */
export function hasWordBetween(table: Table, earlier: number, later: number): boolean {
  const from = table.endOfCell(table.offsets[table.rowStarts[earlier + 1] - 1]);
  return /\p{L}/u.test(
    table.text.slice(from, rowOffset(table, later)).replaceAll(/(#|\/\/).*/g, ''),
  );
}
