/** What a text is made of: separators, brackets, numbers, words, labels and comments. */
import { HUGE, NOT_A_NUMBER } from './table';

export const PART_OF_CELL = 0;
export const SEPARATOR = 1;
export const LINE_END = 2;
export const OPENING = 3;
export const CLOSING = 4;
export const ROW_END = 5;

const ASCII_ROLES = new Uint8Array(128);
for (const [characters, role] of [
  [' \t\v\f,;|"\'`(', SEPARATOR],
  ['\n', LINE_END],
  ['[{', OPENING],
  [']}', CLOSING],
  [')', ROW_END],
] as const) {
  for (const character of characters) ASCII_ROLES[character.charCodeAt(0)] = role;
}

const OTHER_SEPARATORS = /[\s\u200b-\u200f\u2060“”‘’«»，；]/;

export function roleOf(code: number): number {
  if (code < 128) return ASCII_ROLES[code];
  return OTHER_SEPARATORS.test(String.fromCharCode(code)) ? SEPARATOR : PART_OF_CELL;
}

/** Where a match of a sticky pattern at the offset ends, or 0 if there is none. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** `Input:`, `Test case #1:`, `"grid":` or `int a[3][3] =`. */
export const LABEL =
  /(?:\p{L}[\p{L}\p{M}\d_.]{0,30} ){0,3}\p{L}[\p{L}\p{M}\d_.]{0,30}(?:\[\w{0,9}\]){0,2}(?: [#№]?\d{1,9})?["']? {0,9}[:=：]/uy;

/** `1:`, `#1:` or `1)` at the start of a line of data, or `#1` before exactly one position. */
export const LINE_NUMBER =
  /(?<=^[ \t]{0,9})(?:(?:[#№] ?)?\d{1,9}[:)](?=[ \t]+[\d[(])|#\d{1,9}\.?(?=(?:[ \t,;]{1,9}\d\d?){24}$))/my;

/** A Markdown fence, or the rule under a title or under a table's first row. */
export const RULE = /(?:(?:(?<=```)|~~~)\w+|[-=:+~]{3}|:?-+:? *\|)[-=:+~| \t]{0,20000}$/my;

/** `#N/A` or `#REF!` in any language, or any such word with the next cell's number right after. */
const SPREADSHEET_ERROR = /#(?:\p{Lu}\/\p{Lu}|[\p{Lu}/0]{1,30}[!?]|[\p{L}#]{1,30}"?[,;\t]"?\d)/uy;

/** A spreadsheet's error begins with `#` too, but stands for a number in a row of data. */
export const isCommentAt = (text: string, offset: number): boolean =>
  text.startsWith('//', offset) ||
  (text[offset] === '#' && !endOfMatch(SPREADSHEET_ERROR, text, offset));

/** Reads `2.0`, `2,0`, `+2` and `2.00e+00` as 2. Digits are judged as written, not after rounding. */
export function valueOf(cell: string): number {
  const parts = /^\+?(\d{1,30})(?:[.,](\d{0,30}))?(?:e\+?(\d{1,2}))?$/i.exec(cell);
  if (!parts) return NOT_A_NUMBER;
  const [, whole, decimals = '', exponent = '0'] = parts;
  if (/[1-9]/.test(decimals.slice(Number(exponent)))) return NOT_A_NUMBER;
  return Math.min(HUGE, Number(`${whole}.${decimals}e${exponent}`));
}

const FRACTION_BESIDE_CELL = /\d,\d+ *[;\t][;\t ]*\d|\d *[;\t][;\t ]*\d+,\d/;
const COMMAS_BETWEEN_CELLS = /^[^a-zа-я#\n]*\d,\d+,\d/im;

const ANY_FRACTION = /(?<=\d),(?=\d)/y;
const QUOTED_OR_THOUSANDS = /(?<="\d\d?),(?=0+")|(?<=\b\d\d?),(?=000\b)/y;

/**
 * The pattern for a comma that lies inside a number, or null if none can. Where semicolons or tabs
 * part the cells, as in `2,0;1,5`, any comma between digits does. Elsewhere only those of `"2,0"`
 * and `1,000` do.
 */
export function innerCommaIn(text: string): RegExp | null {
  if (!text.includes(',')) return null;
  const hasOtherDelimiter = text.includes(';') || text.includes('\t');
  if (hasOtherDelimiter && FRACTION_BESIDE_CELL.test(text) && !COMMAS_BETWEEN_CELLS.test(text)) {
    return ANY_FRACTION;
  }
  return /,0["0]/.test(text) ? QUOTED_OR_THOUSANDS : null;
}

export function endOfCell(text: string, innerComma: RegExp | null, start: number): number {
  let end = start;
  while (
    end < text.length &&
    (roleOf(text.charCodeAt(end)) === PART_OF_CELL ||
      (innerComma && endOfMatch(innerComma, text, end)))
  ) {
    end++;
  }
  return end;
}
