import {
  badNumber,
  HUGE,
  NOT_A_NUMBER,
  offsetOfMismatch,
  placeFinder,
  readCells,
  rowLengths,
  rowsFrom,
  type Cells,
} from '../text/cells';
import { refuse, type Problem, type Remark } from '../text/problem';
import type { Batch } from './batch';
import { isReal } from './faults';
import { LAST_PIECE, SLOTS } from './position';
import { TOYS } from './toys';

/** With this many bad lines, the file is something else. */
const MAX_BAD_LINES = 1000;

/** A line this close to 24 numbers was meant as a position, perhaps without the three repeats. */
const NEAR = 3;

function allReal({ values }: Cells, first: number): boolean {
  for (let cell = first; cell < values.length; cell += SLOTS) {
    if (!TOYS.some((toy) => isReal(values, cell, toy))) return false;
  }
  return true;
}

function startsWithCount(cells: Cells): boolean {
  const { values, rowStarts } = cells;
  const oneOver = values.length % SLOTS === 1;
  if (rowStarts[1] === 1) {
    const isFirstPiece = values.length % SLOTS === 0 && (rowStarts[2] === 2 || allReal(cells, 0));
    return !isFirstPiece;
  }
  return oneOver && (values[0] === (values.length - 1) / SLOTS || allReal(cells, 1));
}

/**
 * The first cell of each entry, and last the number of cells. Where the lines look like positions
 * each is an entry, so that a slip in one cannot shift the rest. Otherwise line breaks mean nothing.
 */
function entryStarts(cells: Cells, first: number): readonly number[] {
  const total = cells.values.length;
  const body = rowsFrom(cells, first);
  const lengths = rowLengths(body);
  if (lengths.every((length) => length === SLOTS)) return body.rowStarts;

  const nearlyRight = lengths.filter((length) => Math.abs(length - SLOTS) <= NEAR).length;
  const divides = (total - first) % SLOTS === 0;
  const linesMatter = 2 * nearlyRight >= lengths.length || (!divides && nearlyRight > 0);
  if (linesMatter && !(divides && allReal(cells, first))) return body.rowStarts;

  const starts = [];
  for (let start = first; start < total; start += SLOTS) starts.push(start);
  return [...starts, total];
}

/** An entry that cannot be read is recorded and passed over. With no good one, it is refused. */
export function readWheels(text: string): { batch: Batch; remarks: Remark[] } {
  const cells = readCells(text);
  const { values, offsets } = cells;
  if (values.length === 0) refuse({ kind: 'empty' });
  const first = startsWithCount(cells) ? 1 : 0;
  if (first === 1 && values[0] === NOT_A_NUMBER) {
    refuse(badNumber(cells, 0, { of: 'count', min: 0, max: HUGE }));
  }

  const starts = entryStarts(cells, first);
  const count = starts.length - 1;
  const placeOf = placeFinder(text);
  const pieces = new Uint8Array(count * SLOTS);
  const lines = new Int32Array(count);
  const problems = new Map<number, Problem>();

  function problemIn(start: number, end: number): Problem | null {
    for (let cell = start; cell < end; cell++) {
      if (values[cell] >= 0 && values[cell] <= LAST_PIECE) continue;
      const wanted = { of: 'piece', min: 0, max: LAST_PIECE } as const;
      return badNumber(cells, cell, wanted, placeOf(offsets[cell]));
    }
    const found = end - start;
    if (found === SLOTS) return null;
    const place = placeOf(offsetOfMismatch(cells, start, found, SLOTS));
    return { kind: 'position-length', found, expected: SLOTS, ...place };
  }

  for (let index = 0; index < count && problems.size < MAX_BAD_LINES; index++) {
    const start = starts[index];
    lines[index] = placeOf(offsets[start]).line;
    const problem = problemIn(start, starts[index + 1]);
    if (problem) problems.set(index, problem);
    else pieces.set(values.subarray(start, start + SLOTS), index * SLOTS);
  }

  const [firstProblem] = problems.values();
  if (firstProblem && problems.size >= Math.min(count, MAX_BAD_LINES)) refuse(firstProblem);
  if (count === 0 && values[0] !== 0) {
    const place = placeOf(offsetOfMismatch(cells, 0, 1, SLOTS));
    refuse({ kind: 'position-length', found: 0, expected: SLOTS }, place);
  }

  const remarks: Remark[] = [];
  if (first === 1 && values[0] !== count) {
    remarks.push({ kind: 'count-differs', declared: values[0], found: count });
  }
  return { batch: { pieces, lines, problems }, remarks };
}
