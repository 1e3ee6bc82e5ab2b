/** Step 1: splits text into rows of cells, whatever separates them. Labels and comments are left out. */
import { endOfLine, placeAt, refuse } from './problem';
import { HUGE, NOT_A_NUMBER, type Table } from './table';
import {
  CLOSING,
  endOfCell,
  endOfMatch,
  innerCommaIn,
  isCommentAt,
  LABEL,
  LINE_END,
  LINE_NUMBER,
  OPENING,
  PART_OF_CELL,
  roleOf,
  ROW_END,
  RULE,
  SEPARATOR,
  valueOf,
} from './tokens';

/** Enough for the largest yard with each tile on a line of its own. */
const MAX_ROWS = 5_000_000;

/** Words take far longer to judge than numbers do. */
const MAX_WORDS = 1_000_000;

const MAX_NESTING = 2;

const NEWLINE = 10;
const SPACE = 32;
const COMMA = 44;
const POINT = 46;
const ZERO = 48;
const NINE = 57;

export function readCells(text: string): Table {
  // Each cell but the last takes two characters. Memory that is never written costs nothing.
  const most = Math.ceil(text.length / 2) + 1;
  const values = new Int32Array(most);
  const offsets = new Int32Array(most);
  const rowStarts = new Int32Array(Math.min(most, MAX_ROWS) + 1);
  const leftOut: number[] = [];
  const openLists: number[] = [];
  const innerComma = innerCommaIn(text);
  let cells = 0;
  let rows = 0;
  let words = 0;
  let rowIsOpen = false;

  for (let at = 0; at < text.length;) {
    const start = at;
    let code = text.charCodeAt(at);
    let value = 0;
    while (code >= ZERO && code <= NINE) {
      value = value * 10 + code - ZERO;
      code = ++at < text.length ? text.charCodeAt(at) : NEWLINE;
    }
    // Spreadsheets write every number as `2.0` or `2,0`, which is too common for the slow way below.
    const hasPoint =
      code === POINT || (code === COMMA && innerComma && endOfMatch(innerComma, text, at));
    if (hasPoint && at > start) {
      do code = ++at < text.length ? text.charCodeAt(at) : NEWLINE;
      while (code === ZERO);
    }
    const role = code === SPACE ? SEPARATOR : roleOf(code);

    if (role === PART_OF_CELL || (role === ROW_END && at > start)) {
      const note = endOfNote(text, start);
      at = note || endOfCell(text, innerComma, at);
      value = note ? NOT_A_NUMBER : valueOf(text.slice(start, at));
      if (value === NOT_A_NUMBER) {
        if (++words > MAX_WORDS) refuseLength(text, start, 'too-many-words', MAX_WORDS);
        const skipTo = note || endOfDecoration(text, start, at, rowIsOpen);
        if (skipTo) {
          if (note) leftOut.push(start);
          at = skipTo;
          // A comment may stand inside a row that is printed on several lines.
          if (text[at] !== '\n') rowIsOpen = false;
          continue;
        }
      }
    }

    if (at > start) {
      if (!rowIsOpen) {
        if (rows === MAX_ROWS) refuseLength(text, start, 'too-many-lines', MAX_ROWS);
        rowStarts[rows++] = cells;
        rowIsOpen = true;
      }
      values[cells] = value < HUGE ? value : HUGE;
      offsets[cells++] = start;
      if (role === SEPARATOR) at++;
      continue;
    }

    if (role === OPENING || role === CLOSING) matchBracket(text, at, openLists);
    // An inner list is one row, however many lines it is printed on.
    const wraps = role === LINE_END && openLists.length === MAX_NESTING;
    if (role !== SEPARATOR && !wraps) rowIsOpen = false;
    at++;
  }

  if (openLists.length > 0) refuseBracket(text, openLists[0]);
  rowStarts[rows] = cells;
  return {
    text,
    values: values.subarray(0, cells),
    offsets: offsets.subarray(0, cells),
    rowStarts: rowStarts.subarray(0, rows + 1),
    leftOut,
    endOfCell: endOfCell.bind(null, text, innerComma),
  };
}

const refuseLength = (
  text: string,
  offset: number,
  kind: 'too-many-lines' | 'too-many-words',
  limit: number,
): never => refuse({ kind, limit }, placeAt(text, offset));

/** Where the label or comment at the offset ends, or 0 if there is none. */
const endOfNote = (text: string, offset: number): number =>
  endOfMatch(LINE_NUMBER, text, offset) ||
  endOfMatch(LABEL, text, offset) ||
  (isCommentAt(text, offset) ? endOfLine(text, offset) : 0);

/** Where a rule or a slash between rows ends, or 0 if the cell is neither. */
function endOfDecoration(text: string, start: number, end: number, rowIsOpen: boolean): number {
  if (end === start + 1 && text[start] === '/') return end;
  return rowIsOpen ? 0 : endOfMatch(RULE, text, start);
}

const refuseBracket = (text: string, offset: number): never =>
  refuse({ kind: 'unmatched-bracket', found: text[offset] }, placeAt(text, offset));

/** Braces round named values, as in JSON, make no list. */
const OBJECT = /\{\s{0,99}["']?[\p{L}_]/uy;

function matchBracket(text: string, offset: number, open: number[]): void {
  if (text[offset] === ']') {
    if (open.pop() === undefined) refuseBracket(text, offset);
  } else if (text[offset] === '}') {
    if (open.length > 0 && text[open[open.length - 1]] === '{') open.pop();
  } else if (!endOfMatch(OBJECT, text, offset) && open.push(offset) > MAX_NESTING) {
    refuse({ kind: 'nested-too-deep', limit: MAX_NESTING }, placeAt(text, offset));
  }
}
