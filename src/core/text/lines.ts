/** Step 2: tells the lines of data from the lines of text. */
import type { Row } from './row';
import { NOT_A_NUMBER } from './tokens';

/** A line is judged by this many cells at its start, and a cell by this many characters. */
const SAMPLE = 100;

/** A title holds no more numbers than this, so a longer run of them is data. */
export const FEW = 3;

/** A fraction, a negative or mistyped number, a missing value or a spreadsheet's error. */
const IN_PLACE_OF_NUMBER =
  /^(?:[-+−]?\p{Nd}*[.,]?\p{Nd}+\D?|nan|-?inf(?:inity)?|n\/?a|null|none|#.*)$/iu;

const LABEL_AT_END = /(\p{L}+)[^\p{L}\n[\]{]*[:=：)\t][ \t"'(]*$/u;

export const isWord = (cell: Row): boolean =>
  cell.value === NOT_A_NUMBER && !IN_PLACE_OF_NUMBER.test(cell.text.slice(0, SAMPLE));

export function wordsIn(row: Row): number {
  let words = 0;
  for (let at = 0; at < Math.min(row.length, SAMPLE); at++) if (isWord(row.at(at))) words++;
  return words;
}

const labelOf = (row?: Row) => row && LABEL_AT_END.exec(row.gapBefore(0).slice(-SAMPLE))?.[1];

/** Whether the row's label differs from its neighbours'. `Row 1:` and `Row 2:` count as the same. */
export function hasOwnLabel(row: Row, index: number, rows: Row[]): boolean {
  const label = labelOf(row);
  return !!label && label !== labelOf(rows[index - 1]) && label !== labelOf(rows[index + 1]);
}

/** A row is text if it is mostly words, or is a few numbers after a word or a label. */
export function isText(row: Row, index: number, rows: Row[]): boolean {
  const words = wordsIn(row);
  const numbers = Math.min(row.length, SAMPLE) - words;
  if (words >= numbers || numbers > FEW) return words >= numbers;
  return isWord(row.at(0)) ? row.at(0).text.length > 2 : hasOwnLabel(row, index, rows);
}

export const isData = (row: Row, index: number, rows: Row[]): boolean => !isText(row, index, rows);

/** Whether they have as many cells. A lone cell may be a row of digits, so its length must agree too. */
export const haveOneShape = (one: Row, other: Row): boolean =>
  one.length === other.length && (one.length > 1 || one.text.length === other.text.length);

/** A typo in a number never gives a long word, or a letter of a script such as Korean or Japanese. */
const REAL_WORD = /\p{L}{4}|\p{Lo}/u;

/** Text such as `l21` or `l 2`, which has a digit and the shape of the numbers beside it. */
export const looksMistyped = (row: Row, neighbour?: Row): boolean =>
  !!neighbour &&
  haveOneShape(row, neighbour) &&
  wordsIn(row) > 0 &&
  wordsIn(neighbour) === 0 &&
  /\d/.test(row.text) &&
  !REAL_WORD.test(row.text);
