/** What people and programs put around their numbers: titles, rules and decimal commas. */
import { endOfCell, endOfLine, LINE_END, roleOf, SEPARATOR } from './characters';

/** Enough of a line to judge it by. */
const GLANCE = 400;

/** Lines of titles or rules are slow to judge. Any beyond this many count as data, and so as errors. */
export const MAX_PREAMBLE = 200_000;

const NUMBER_START = /^[-+−.]?\p{Nd}/u;
const DATE_OR_TIME = /\d[-:/]\d|\d\.\d+\.\d/;
const NO_VALUE = /^(nan|na|n\/a|null|none)$/i;
/** `#N/A` or `#REF!` in any language, or any such word with the next cell's number right after. */
const SPREADSHEET_ERROR = /^#(\p{Lu}\/\p{Lu}|[\p{Lu}/0]+[!?]|[\p{L}#]+"?[,;\t]"?\d)/u;
const ASSIGNMENT = /^\s*[a-z_][^=(]*[=(]\s*([a-z_.]+\(\s*)?(?=[[{(])/i;
const RULE = /^\s*(```\w*|~~~\w*|[-=:+|\s]+)\s*$/;

/** A Markdown fence, or the rule under a table's first row. */
export const isRule = (line: string): boolean =>
  RULE.test(line.slice(0, GLANCE)) && /```|~~~|[-=]{3}|\|\s*:?-/.test(line.slice(0, GLANCE));

/** A spreadsheet's error begins with `#` too, but stands for a number in a row of data. */
export const isCommentAt = (text: string, offset: number): boolean =>
  text.startsWith('//', offset) ||
  (text[offset] === '#' && !SPREADSHEET_ERROR.test(text.slice(offset, offset + 32)));

/** The next line that holds more than separators, however far it is indented. */
function glanceFrom(text: string, from: number): { start: number; end: number; line: string } {
  let start = from;
  for (; start < text.length; start++) {
    const role = roleOf(text.charCodeAt(start));
    if (role !== SEPARATOR && role !== LINE_END) break;
  }
  const end = endOfLine(text, start);
  return { start, end, line: text.slice(start, Math.min(end, start + GLANCE)) };
}

function cellsOf(line: string): string[] {
  const cells = [];
  for (let start = 0; start < line.length;) {
    const end = endOfCell(line, start);
    if (end > start) cells.push(line.slice(start, end));
    start = end + 1;
  }
  return cells;
}

const standsForNumber = (cell: string): boolean =>
  NUMBER_START.test(cell) ? !DATE_OR_TIME.test(cell) : NO_VALUE.test(cell) || cell[0] === '#';

/**
 * A line that is mostly numbers is a row with a slip in its first cell, and must not vanish.
 * A short one such as `Test 1 2` is a title all the same, unless it has the next line's shape.
 */
function isTitle(cells: string[], nextCells: () => string[]): boolean {
  const [first] = cells;
  if (NUMBER_START.test(first) || first[0] === '#') return false;
  if (cells.length === 1 && /^.\d{2,}$/.test(first)) {
    const next = nextCells();
    return next.length !== 1 || next[0].length !== first.length;
  }
  const numbers = cells.filter(standsForNumber).length;
  if (numbers <= cells.length - numbers) return true;
  return first.length > 2 && numbers <= 3 && cells.length !== nextCells().length;
}

/** Where the data begins: after any titles and comments, and after a prefix such as `grid =`. */
export function startOfData(text: string): number {
  for (let from = 0, passed = 0; from < text.length; passed++) {
    const { start, end, line } = glanceFrom(text, from);
    if (passed === MAX_PREAMBLE) return start;
    if (!isCommentAt(text, start)) {
      const assignment = ASSIGNMENT.exec(line);
      if (assignment) return start + assignment[0].length;
      const cells = cellsOf(line);
      const nextCells = () => cellsOf(glanceFrom(text, end).line);
      if (cells.length > 0 ? !isTitle(cells, nextCells) : /[[{]/.test(line)) return start;
    }
    from = end + 1;
  }
  return text.length;
}

const DECIMAL_CELL = /^ *"?\d+(,\d+)?"? *$/;

function withPointsInLine(line: string): string {
  const cells = line.split(/[;\t]|(?<="),+(?="|$)/).filter((cell) => cell.trim() !== '');
  if (cells.length < 2 || !cells.every((cell) => DECIMAL_CELL.test(cell))) return line;
  // Joining gives one flat string, where replacing would keep millions of fragments alive.
  return line.split(/(?<=\d),(?=\d)/).join('.');
}

/**
 * A Russian spreadsheet writes `2,0;1,5`. Read as separators, those commas would double the
 * cells, so they become points. The text keeps its length, and so its lines and columns.
 */
export function withDecimalPoints(text: string): string {
  if (!/[;\t"]/.test(text) || !/\d,\d/.test(text)) return text;
  const changed = text.split('\n').map(withPointsInLine).join('\n');
  // A number alone on its line, such as a count, is judged by the company that it keeps.
  return changed === text ? text : changed.replace(/^("?\d+),(?=0+"?[,;\t ]*$)/gm, '$1.');
}
