/** Step 1: splits text into rows of cells, whatever separates them. Labels and comments are no cells. */
import { HUGE, NOT_A_NUMBER, refuseAt, roomFor, Table } from './table';
import {
  endOfCell,
  endOfMatch,
  endOfNote,
  innerCommaIn,
  PART_OF_CELL,
  roleOf,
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
  // Each cell but the last takes two characters.
  const [values, starts, ends, rows] = roomFor(Math.ceil(text.length / 2));
  const innerComma = innerCommaIn(text);
  const openLists: number[] = [];
  let cell = 0;
  let row = 0;
  let words = 0;
  let opensRow = true;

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
    if (role === PART_OF_CELL || (role !== SEPARATOR && at > start && text[at] === ')')) {
      const note = endOfNote(text, start);
      at = note || endOfCell(text, innerComma, at);
      value = note ? NOT_A_NUMBER : valueOf(text.slice(start, at));
      if (value === NOT_A_NUMBER && ++words > MAX_WORDS) {
        refuseAt({ text }, start, { kind: 'too-many-words', limit: MAX_WORDS });
      }
      const skipTo = note || endOfMatch(RULE, text, start);
      if (skipTo) {
        at = skipTo;
        // A comment may stand inside a row that is printed on several lines.
        opensRow ||= text[at] !== '\n';
        continue;
      }
    }

    if (at > start) {
      if (opensRow && ++row > MAX_ROWS) {
        refuseAt({ text }, start, { kind: 'too-many-lines', limit: MAX_ROWS });
      }
      values[cell] = value < HUGE ? value : HUGE;
      starts[cell] = start;
      ends[cell] = at;
      rows[row] = ++cell;
      opensRow = false;
      if (role === SEPARATOR) at++;
      continue;
    }
    if (role !== SEPARATOR) {
      if (code !== NEWLINE) matchBracket(text, at, openLists);
      // An inner list is one row, however many lines it is printed on.
      opensRow ||= code !== NEWLINE || openLists.length < MAX_NESTING;
    }
    at++;
  }

  if (openLists.length > 0) refuseBracket(text, openLists[0]);
  return new Table(text, values, starts, ends, rows.subarray(0, row + 1)).slice(0, cell);
}

const refuseBracket = (text: string, at: number): never =>
  refuseAt({ text }, at, { kind: 'unmatched-bracket', found: text[at] });

/** Braces round named values, as in JSON, make no list. */
const LIST = /\[|\{(?!\s{0,99}["']?[\p{L}_])/uy;

function matchBracket(text: string, at: number, open: number[]): void {
  if (text[at] === ']') {
    if (open.pop() === undefined) refuseBracket(text, at);
  } else if (text[at] === '}') {
    if (open.length > 0 && text[open[open.length - 1]] === '{') open.pop();
  } else if (endOfMatch(LIST, text, at) && open.push(at) > MAX_NESTING) {
    refuseAt({ text }, at, { kind: 'nested-too-deep', limit: MAX_NESTING });
  }
}
