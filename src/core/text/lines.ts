/** Step 2: tells the lines of data from the lines of words. */
import { endOfLine } from './problem';
import { NOT_A_NUMBER, type Table } from './table';

/** A caption, such as `N = 3` or `2010 olympiad`, has words but might be part of a puzzle. */
export type Line = 'data' | 'words' | 'caption';

/** This many cells are enough to judge a line by. */
const GLANCE = 100;

/** A title holds no more numbers than this. */
export const FEW = 3;

/** A fraction, a negative or mistyped number, a missing value or a spreadsheet's error. */
const IN_PLACE_OF_NUMBER =
  /^(?:[-+−]?\p{Nd}*[.,]?\p{Nd}+\D?|nan|-?inf(?:inity)?|n\/?a|null|none|#.*)$/iu;
const DIGITS_WITH_SLIP = /^(?=...)\d*\D\d*$/;
const MARKUP = /[[{:=/]/;
const AFTER_LABEL = /(?<=(\p{L}{1,30})[^\p{L}\n[\]{]{0,40}(?:[:=：)][ \t"'(]*|\[))/uy;

export const isWord = (table: Table, cell: number): boolean =>
  table.values[cell] === NOT_A_NUMBER &&
  !IN_PLACE_OF_NUMBER.test(table.textOf(cell).slice(0, GLANCE));

/** A lone cell may be a row of digits, so it is compared by its characters. */
export const haveOneShape = (table: Table, one: number, other: number): boolean =>
  table.lengthOf(one) === table.lengthOf(other) &&
  (table.lengthOf(one) > 1 || table.rowText(one).length === table.rowText(other).length);

function labelOf({ text, starts, rows }: Table, row: number): string | undefined {
  const start = starts[rows[row]];
  if (!start || text[start - 1] === '\n') return undefined;
  AFTER_LABEL.lastIndex = start;
  return AFTER_LABEL.exec(text)?.[1];
}

/** Whether the row has a label of its own, and is not one of several such as `Row 1: …`. */
function isValue(table: Table, row: number): boolean {
  const label = labelOf(table, row);
  if (label === undefined) return false;
  const mayBeRow = wordsIn(table, row) === 0 && table.rowText(row).length > 2;
  return !mayBeRow || ![row - 1, row + 1].some((other) => labelOf(table, other) === label);
}

function wordsIn(table: Table, row: number): number {
  const end = Math.min(table.rows[row + 1], table.rows[row] + GLANCE);
  let words = 0;
  for (let cell = table.rows[row]; cell < end; cell++) if (isWord(table, cell)) words++;
  return words;
}

const isLikeRowAbove = (table: Table, row: number): boolean =>
  haveOneShape(table, row, row - 1) && wordsIn(table, row - 1) === 0 && !labelOf(table, row - 1);

/** A bare line is not like a row on a later line that is set in brackets, slashes or labels. */
function isLikeRowBelow(table: Table, row: number): boolean {
  if (!haveOneShape(table, row, row + 1)) return false;
  const lineEnd = endOfLine(table.text, table.starts[table.rows[row]]);
  const below = table.text.slice(lineEnd, table.starts[table.rows[row + 2]]);
  return MARKUP.test(table.gapBefore(table.rows[row])) || !MARKUP.test(below);
}

/** A row with a slip in it is still data. It is mostly numbers, or has the shape of its neighbour. */
export function kindOf(table: Table, row: number): Line {
  const words = wordsIn(table, row);
  const numbers = Math.min(table.lengthOf(row), GLANCE) - words;
  const opening = isWord(table, table.rows[row]) ? table.textOf(table.rows[row]) : '';
  if (!opening && numbers < FEW && isValue(table, row)) return 'caption';
  if (words === 0) return 'data';

  if (numbers === 0 && DIGITS_WITH_SLIP.test(opening)) {
    return isLikeRowAbove(table, row) || isLikeRowBelow(table, row) ? 'data' : 'words';
  }
  if (numbers > 0 && opening.length <= 3 && isLikeRowAbove(table, row)) return 'data';
  if (numbers <= words) return opening ? 'words' : 'caption';
  return numbers <= FEW && opening.length > 2 && !isLikeRowBelow(table, row) ? 'words' : 'data';
}

/** The first line of data, or with none the first caption. `Colours: 1 2 3` is a title as well. */
export function firstRow(table: Table): number {
  const isTitle = (row: number) =>
    table.lengthOf(row) === FEW &&
    isValue(table, row) &&
    table.gapBefore(table.rows[row + 1]).includes('\n');
  const data = table.findRow(0, (row) => kindOf(table, row) === 'data' && !isTitle(row));
  return data < table.rowCount ? data : table.findRow(0, (row) => kindOf(table, row) !== 'words');
}
