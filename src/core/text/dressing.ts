/** What people and programs put around their numbers: titles, rules and decimal commas. */
import { endOfCell, endOfLine } from './characters';

/** Enough of a line to judge it by. */
const GLANCE = 400;

const NUMBER_START = /^[-+−.]?\d/;
const COMMENT = /^\s*(#|\/\/)/;
const ASSIGNMENT = /^\s*[a-z_][^=(]*[=(]\s*([a-z_.]+\(\s*)?(?=[[{(])/i;
const RULE = /^\s*(```\w*|~~~\w*|[-=:+|\s]+)\s*$/;

/** A Markdown fence, or the rule under a table's first row. */
export const isRule = (line: string): boolean =>
  RULE.test(line.slice(0, GLANCE)) && /```|~~~|[-=]{3}|\|\s*:?-/.test(line.slice(0, GLANCE));

function cellsOf(line: string): string[] {
  const cells = [];
  for (let start = 0; start < line.length;) {
    const end = endOfCell(line, start);
    if (end > start) cells.push(line.slice(start, end));
    start = end + 1;
  }
  return cells;
}

/** A line that is mostly numbers is a row with a slip in its first cell, and must not vanish. */
function isTitle(cells: string[]): boolean {
  if (NUMBER_START.test(cells[0])) return false;
  const numbers = cells.filter((cell) => NUMBER_START.test(cell)).length;
  const mostlyNumbers = numbers > cells.length - numbers;
  return !(mostlyNumbers && (cells[0].length <= 2 || numbers > 3));
}

/** Where the data begins: after any titles and comments, and after a prefix such as `grid =`. */
export function startOfData(text: string): number {
  for (let start = 0; start < text.length;) {
    const end = endOfLine(text, start);
    const line = text.slice(start, Math.min(end, start + GLANCE));
    if (!COMMENT.test(line)) {
      const assignment = ASSIGNMENT.exec(line);
      if (assignment) return start + assignment[0].length;
      const cells = cellsOf(line);
      if (cells.length > 0 ? !isTitle(cells) : /[[{]/.test(line)) return start;
    }
    start = end + 1;
  }
  return text.length;
}

const DECIMAL_CELL = /^ *"?\d+(,\d+)?"? *$/;

function withPointsInLine(line: string): string {
  const cells = line.split(/[;\t]|(?<="),(?=")/).filter((cell) => cell.trim() !== '');
  if (cells.length < 2 || !cells.every((cell) => DECIMAL_CELL.test(cell))) return line;
  return line.replace(/(?<=\d),(?=\d)/g, '.');
}

/**
 * A Russian spreadsheet writes `2,0;1,5`. Read as separators, those commas would double the
 * cells, so they become points. The text keeps its length, and so its lines and columns.
 */
export function withDecimalPoints(text: string): string {
  if (!/[;\t"]/.test(text) || !/\d,\d/.test(text)) return text;
  return text.split('\n').map(withPointsInLine).join('\n');
}
