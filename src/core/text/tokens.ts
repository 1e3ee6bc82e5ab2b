/** What a text is made of: separators, numbers, words, labels and comments. */
import { range } from '../lists';
import { endOfLine } from './problem';

/** The value of a cell that holds no whole number of 0 or more. */
export const NOT_A_NUMBER = -1;

/** Larger numbers are held as this one. */
export const HUGE = 1e9;

const SEPARATOR = /[\s,;|"'`()[\]{}\u200b-\u200f\u2060“”‘’«»，；]/;
const IN_ASCII = range(128).map((code) => SEPARATOR.test(String.fromCharCode(code)));

export const isSeparator = (text: string, at: number): boolean =>
  IN_ASCII[text.charCodeAt(at)] ?? SEPARATOR.test(text[at]);

/** `Input:`, `Test case #1:`, `"grid":`, `int a[3][3] =`, or words in a column before `N K`. */
const LABEL = /\p{L}(?:(?!\d \d)[^\n\t,;(/]){0,80}?(?:[:=：]|\t(?=\d+ \d+$))/muy;

/** `1:`, `#1:` or `1)` before a line's data, or `#1` before exactly one position. */
const LINE_NUMBER =
  /(?<=(?:^|:)[ \t]{0,9})(?:(?:[#№] ?)?\d{1,9}[:)](?=[ \t]+\S)|#\d{1,9}\.?(?=(?:[ \t,;]{1,9}\d\d?){24}$))/my;

/** `//` or `#` starts a comment, except in a spreadsheet's error such as `#N/A`, `#REF!` or `#NV;2`. */
const COMMENT = /\/\/|#(?!\p{Lu}\/\p{Lu}|[\p{Lu}/0]{1,30}[!?]|[\p{L}#]{1,30}"?[,;\t]"?\d)/uy;

/** A Markdown fence, the rule under a title or a table's first row, or a slash between rows. */
export const RULE =
  /(?<=^[ \t|`]*)(?:(?:(?<=```)|~~~)\w+|[-=:+~]{3}|:?-+:? *\|)[-=:+~| \t]*$|\/(?![^\s,;|"'`[\]()])/my;

/** Where a match of a sticky pattern at the offset ends, or 0 if there is none. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Where the comment, label or rule at the offset ends, or 0 if there is none. */
export const endOfMarkup = (text: string, at: number): number =>
  endOfMatch(LINE_NUMBER, text, at) ||
  endOfMatch(LABEL, text, at) ||
  (endOfMatch(COMMENT, text, at) ? endOfLine(text, at) : endOfMatch(RULE, text, at));

const ZERO = 48;
const isDigit = (code: number) => code >= ZERO && code <= ZERO + 9;

/** Reads `2.0`, `2,0`, `+2` and `2.00e+00` as 2. Digits are judged as written, not after rounding. */
export function valueOf(text: string, start: number, end: number): number {
  // The pattern below is too slow for millions of cells, so the usual forms are read by hand.
  let at = start;
  let value = 0;
  for (; at < end && isDigit(text.charCodeAt(at)); at++)
    value = value * 10 + text.charCodeAt(at) - ZERO;
  if (at > start && at < end && (text[at] === '.' || text[at] === ',')) while (text[++at] === '0');
  if (at === end) return Math.min(HUGE, value);

  const parts = /^\+?(\d{1,30})(?:[.,](\d{0,30}))?(?:e\+?(\d{1,2}))?$/i.exec(
    text.slice(start, end),
  );
  if (!parts) return NOT_A_NUMBER;
  const [, whole, decimals = '', exponent = '0'] = parts;
  if (/[1-9]/.test(decimals.slice(Number(exponent)))) return NOT_A_NUMBER;
  return Math.min(HUGE, Number(`${whole}.${decimals}e${exponent}`));
}

const FRACTION_BESIDE_CELL = /\d,\d+"? *[;\t][;\t "]*\d|\d"? *[;\t][;\t "]*\d+,\d|"\d+,\d+",+"?\d/;
const COMMAS_BETWEEN_CELLS = /^[^a-zа-я#\n]*\d,\d+,\d|[[{(]"?\d+,\d/im;
const LONE_COMMA = /(?<=(?<![\d,])\d{1,30}),(?=\d+(?![\d,]))/y;
const QUOTED_OR_THOUSANDS = /(?<="\d{1,9}),(?=0+")|(?<=\b\d\d?),(?=000\b)/y;

/** Matches the commas that belong to a number: in `"2,0"` and `1,000`, or all if none separates cells. */
export function innerCommaIn(text: string): RegExp | null {
  if (!text.includes(',')) return null;
  if (!COMMAS_BETWEEN_CELLS.test(text) && FRACTION_BESIDE_CELL.test(text)) return LONE_COMMA;
  return /,0["0]/.test(text) ? QUOTED_OR_THOUSANDS : null;
}

export function endOfCell(text: string, at: number, innerComma: RegExp | null): number {
  while (at < text.length && !isSeparator(text, at)) at++;
  return innerComma && endOfMatch(innerComma, text, at) ? endOfCell(text, at + 1, null) : at;
}
