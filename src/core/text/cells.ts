/** Step 1: splits text into rows of cells, whatever separates them. Labels and comments are skipped. */
import { placeAt, refuse } from './problem';
import { newCells, Row } from './row';
import { endOfCell, innerCommaIn, endOfMarkup, endOfMatch, NOT_A_NUMBER, valueOf } from './tokens';

/** Enough for the largest yard with each tile on a line of its own. */
const MAX_LINES = 5_000_000;

/** Rows take memory, so later lines are joined. An input this long has about one number to a line. */
const MAX_ROWS = 1_000_000;

/** Words take far longer to judge than numbers do. */
const MAX_WORDS = 1_000_000;

const MAX_NESTING = 2;

export function readRows(text: string): Row[] {
  // Each cell but the last takes two characters. Memory that is never written costs nothing.
  const cells = newCells(text, Math.ceil(text.length / 2));
  const innerComma = innerCommaIn(text);
  const firsts: number[] = [];
  const openLists: number[] = [];
  let [count, lines, words, isInRow] = [0, 0, 0, false];

  for (let at = 0, end = 0; at < text.length;) {
    // What follows a label may lie in the same cell, and must not be scanned again.
    if (end <= at) end = endOfCell(text, at, innerComma);
    if (end === at) {
      // An inner list is one row, however many lines it is printed on.
      const endsLine = text[at] === '\n' && openLists.length < MAX_NESTING;
      if (endsLine || followBracket(text, at, openLists)) isInRow = false;
      at++;
      continue;
    }
    const value = valueOf(text, at, end);
    if (value === NOT_A_NUMBER && ++words > MAX_WORDS) {
      refuse({ kind: 'too-many-words', limit: MAX_WORDS }, placeAt(text, at));
    }
    const markupEnd = (value === NOT_A_NUMBER || text[end] === ')') && endOfMarkup(text, at);
    if (!markupEnd) {
      if (!isInRow) {
        if (++lines > MAX_LINES)
          refuse({ kind: 'too-many-lines', limit: MAX_LINES }, placeAt(text, at));
        if (lines <= MAX_ROWS) firsts.push(count);
        isInRow = true;
      }
      cells.values[count] = value;
      cells.starts[count] = at;
      cells.ends[count++] = end;
    } else if (text[markupEnd] !== '\n') isInRow = false;
    // Most cells end at a space, and stepping over it here saves a turn of the loop.
    at = markupEnd || (text[end] === ' ' ? end + 1 : end);
  }

  if (openLists.length > 0) refuseBracket(text, openLists[0]);
  return firsts.map((first, at) => new Row(cells, first, (firsts[at + 1] ?? count) - first));
}

const refuseBracket = (text: string, at: number): never =>
  refuse({ kind: 'unmatched-bracket', found: text[at] }, placeAt(text, at));

/** A bracket that opens a list. A brace before a name opens a JSON object, and does not count. */
const LIST = /\[|\{(?!\s{0,99}["']?[\p{L}_])/uy;

/** Keeps the offsets of the open lists. False if there is no bracket at the offset. */
function followBracket(text: string, at: number, open: number[]): boolean {
  if (!'[]{})'.includes(text[at])) return false;
  if (text[at] === ']' && open.pop() === undefined) refuseBracket(text, at);
  if (text[at] === '}' && text[open[open.length - 1]] === '{') open.pop();
  if (endOfMatch(LIST, text, at) && open.push(at) > MAX_NESTING) {
    refuse({ kind: 'nested-too-deep', limit: MAX_NESTING }, placeAt(text, at));
  }
  return true;
}
