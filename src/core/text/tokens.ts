/** What a text is made of: separators, brackets, numbers, words, labels and comments. */
import { endOfLine } from './problem';
import { HUGE, NOT_A_NUMBER } from './table';

export const PART_OF_CELL = 0;
export const SEPARATOR = 1;
export const ROW_END = 2;

function roleOfCharacter(character: string): number {
  if ('\n[]{})'.includes(character)) return ROW_END;
  return /[\s,;|"'`(\u200b-\u200f\u2060“”‘’«»，；]/.test(character) ? SEPARATOR : PART_OF_CELL;
}

const knownRoles = new Int8Array(0x10000).fill(-1);

export function roleOf(code: number): number {
  if (knownRoles[code] < 0) knownRoles[code] = roleOfCharacter(String.fromCharCode(code));
  return knownRoles[code];
}

/** Where a match of a sticky pattern at the offset ends, or 0 if there is none. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** `Input:`, `Test case #1:`, `"grid":` or `int a[3][3] =`. */
const LABEL =
  /(?:\p{L}[\p{L}\p{M}\d_.]{0,30} ){0,3}\p{L}[\p{L}\p{M}\d_.]{0,30}(?:\[\w{0,9}\]){0,2}(?: [#№]?\d{1,9})?["']? {0,9}[:=：]/uy;

/** `1:`, `#1:` or `1)` at the start of a line of data, or `#1` before exactly one position. */
const LINE_NUMBER =
  /(?<=^[ \t]{0,9})(?:(?:[#№] ?)?\d{1,9}[:)](?=[ \t]+\S)|#\d{1,9}\.?(?=(?:[ \t,;]{1,9}\d\d?){24}$))/my;

/** `#N/A` or `#REF!` in any language, or any such word with the next cell's number right after. */
const SPREADSHEET_ERROR = /#(?:\p{Lu}\/\p{Lu}|[\p{Lu}/0]{1,30}[!?]|[\p{L}#]{1,30}"?[,;\t]"?\d)/uy;

/** Where the label or comment at the offset ends, or 0 if there is none. */
export function endOfNote(text: string, at: number): number {
  const label = endOfMatch(LINE_NUMBER, text, at) || endOfMatch(LABEL, text, at);
  const isComment =
    text.startsWith('//', at) || (text[at] === '#' && !endOfMatch(SPREADSHEET_ERROR, text, at));
  return label || (isComment ? endOfLine(text, at) : 0);
}

/** A Markdown fence, the rule under a title or a table's first row, or a slash between rows. */
export const RULE =
  /(?:(?:(?<=```)|~~~)\w+|[-=:+~]{3}|:?-+:? *\|)[-=:+~| \t]{0,20000}$|\/(?![^\s,;|"'`[\]()])/my;

/** Reads `2.0`, `2,0`, `+2` and `2.00e+00` as 2. Digits are judged as written, not after rounding. */
export function valueOf(cell: string): number {
  const parts = /^\+?(\d{1,30})(?:[.,](\d{0,30}))?(?:e\+?(\d{1,2}))?$/i.exec(cell);
  if (!parts) return NOT_A_NUMBER;
  const [, whole, decimals = '', exponent = '0'] = parts;
  if (/[1-9]/.test(decimals.slice(Number(exponent)))) return NOT_A_NUMBER;
  return Math.min(HUGE, Number(`${whole}.${decimals}e${exponent}`));
}

const FRACTION_BESIDE_CELL = /\d,\d+"? *[;\t][;\t "]*\d|\d"? *[;\t][;\t "]*\d+,\d|"\d+,\d+",+"?\d/;
const COMMAS_BETWEEN_CELLS = /^[^a-zа-я#\n]*\d,\d+,\d|[[{(]"?\d+,\d/im;

const LONE_COMMA = /(?<=(?<![\d,])\d{1,30}),(?=\d+(?![\d,]))/y;
const QUOTED_OR_THOUSANDS = /(?<="\d{1,9}),(?=0+")|(?<=\b\d\d?),(?=000\b)/y;

/**
 * The pattern for a comma that lies inside a number, or null if none can. Where something else
 * parts the cells, as in `2,0;1,5`, any lone comma does. Elsewhere only those of `"2,0"` and `1,000`.
 */
export function innerCommaIn(text: string): RegExp | null {
  if (!text.includes(',')) return null;
  const hasOtherDelimiter = [';', '\t', '"'].some((mark) => text.includes(mark));
  if (hasOtherDelimiter && FRACTION_BESIDE_CELL.test(text) && !COMMAS_BETWEEN_CELLS.test(text)) {
    return LONE_COMMA;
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
