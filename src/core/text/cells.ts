/** Step 1: splits text into rows of cells, whatever separates them. Labels and comments are left out. */
import { endOfLine, placeAt, refuse } from './problem';
import { HUGE, NOT_A_NUMBER, type Table } from './table';
import * as tokens from './tokens';
import { endOfMatch } from './tokens';

/** Enough for the largest yard with each tile on a line of its own. */
const MAX_ROWS = 5_000_000;

/** Words take far longer to judge than numbers do. */
const MAX_WORDS = 1_000_000;

const MAX_NESTING = 2;

const [SPACE, CLOSING_PARENTHESIS, COMMA, POINT, ZERO, NINE] = [32, 41, 44, 46, 48, 57];
const NEWLINE = 10;

export function readCells(text: string): Table {
  // Each cell but the last takes two characters. Memory that is never written costs nothing.
  const most = Math.ceil(text.length / 2) + 1;
  const values = new Int32Array(most);
  const offsets = new Int32Array(most);
  const rowStarts = new Int32Array(Math.min(most, MAX_ROWS) + 1);
  const leftOut: number[] = [];
  const openLists: number[] = [];
  const innerComma = tokens.innerCommaIn(text);
  let [cells, rows, words] = [0, 0, 0];
  let rowIsOpen = false;

  for (let at = 0; at < text.length;) {
    const start = at;
    let code = text.charCodeAt(at);
    let value = 0;
    while (code >= ZERO && code <= NINE) {
      value = Math.min(HUGE, value * 10 + code - ZERO);
      code = ++at < text.length ? text.charCodeAt(at) : NEWLINE;
    }
    // Spreadsheets write every number as `2.0` or `2,0`, which is too common for the slow way below.
    if (at > start && (code === POINT || (code === COMMA && endOfMatch(innerComma, text, at)))) {
      do code = ++at < text.length ? text.charCodeAt(at) : NEWLINE;
      while (code === ZERO);
    }
    const role = code === SPACE ? tokens.SEPARATOR : tokens.roleOf(code);

    if (role === tokens.PART_OF_CELL || (code === CLOSING_PARENTHESIS && at > start)) {
      const note = endOfNote(text, start);
      at = note || tokens.endOfCell(text, at, innerComma);
      value = note ? NOT_A_NUMBER : tokens.valueOf(text.slice(start, at));
      if (value === NOT_A_NUMBER) {
        if (++words > MAX_WORDS) {
          refuse({ kind: 'too-many-words', limit: MAX_WORDS }, placeAt(text, start));
        }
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
        if (rows === MAX_ROWS) {
          refuse({ kind: 'too-many-lines', limit: MAX_ROWS }, placeAt(text, start));
        }
        rowStarts[rows++] = cells;
      }
      rowIsOpen = true;
      values[cells] = value;
      offsets[cells++] = start;
      if (role === tokens.SEPARATOR) at++;
      continue;
    }

    if (role === tokens.OPENING || role === tokens.CLOSING) matchBracket(text, at, openLists);
    // An inner list is one row, however many lines it is printed on.
    const wraps = role === tokens.LINE_END && openLists.length === MAX_NESTING;
    if (role !== tokens.SEPARATOR && !wraps) rowIsOpen = false;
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
    endOfCell: (offset) => tokens.endOfCell(text, offset, innerComma),
  };
}

/** Where the label or comment at the offset ends, or 0 if there is none. */
const endOfNote = (text: string, offset: number): number =>
  endOfMatch(tokens.LINE_NUMBER, text, offset) ||
  endOfMatch(tokens.LABEL, text, offset) ||
  (tokens.isCommentAt(text, offset) ? endOfLine(text, offset) : 0);

/** Where a rule or a slash between rows ends, or 0 if the cell is neither. */
function endOfDecoration(text: string, start: number, end: number, rowIsOpen: boolean): number {
  if (end === start + 1 && text[start] === '/') return end;
  return rowIsOpen ? 0 : endOfMatch(tokens.RULE, text, start);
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
