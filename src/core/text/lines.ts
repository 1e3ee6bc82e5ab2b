/** Step 2: tells the lines of data from the lines of text. */
import type { Row } from './row';
import { NOT_A_NUMBER } from './tokens';

/** This many cells are enough to judge a line by. */
const GLANCE = 100;

/** A title holds no more numbers than this. */
export const FEW = 3;

/** A fraction, a negative or mistyped number, a missing value or a spreadsheet's error. */
const IN_PLACE_OF_NUMBER =
  /^(?:[-+−]?\p{Nd}*[.,]?\p{Nd}+\D?|nan|-?inf(?:inity)?|n\/?a|null|none|#.*)$/iu;

const LABEL_AT_END = /(\p{L}+)[^\p{L}\n[\]{]*[:=：)\t][ \t"'(]*$/u;

export const isWord = (cell: Row): boolean =>
  cell.value === NOT_A_NUMBER && !IN_PLACE_OF_NUMBER.test(cell.text.slice(0, GLANCE));

export function wordsIn(row: Row): number {
  let words = 0;
  for (let at = 0; at < Math.min(row.length, GLANCE); at++) if (isWord(row.at(at))) words++;
  return words;
}

const labelOf = (row?: Row) => row && LABEL_AT_END.exec(row.gapBefore(0).slice(-GLANCE))?.[1];

/** Mostly words, or a few numbers after a word or label. `Row 1: …` with `Row 2: …` is data. */
export function isText(row: Row, index: number, rows: Row[]): boolean {
  const words = wordsIn(row);
  const numbers = Math.min(row.length, GLANCE) - words;
  if (words >= numbers || numbers > FEW) return words >= numbers;
  if (isWord(row.at(0))) return row.at(0).text.length > 2;
  const label = labelOf(row);
  return !!label && label !== labelOf(rows[index - 1]) && label !== labelOf(rows[index + 1]);
}

export const isData = (row: Row, index: number, rows: Row[]): boolean => !isText(row, index, rows);

/** A lone cell may be a row of digits, so it is compared by its characters. */
export const haveOneShape = (one: Row, other: Row): boolean =>
  one.length === other.length && (one.length > 1 || one.text.length === other.text.length);

/** Text such as `l21` or `l 2` may be a row with a slip, if it has a digit and its neighbour's shape. */
export const resembles = (row: Row, neighbour?: Row): boolean =>
  !!neighbour &&
  haveOneShape(row, neighbour) &&
  wordsIn(row) > 0 &&
  /\d/.test(row.text) &&
  !/\p{L}{4}/u.test(row.text);
