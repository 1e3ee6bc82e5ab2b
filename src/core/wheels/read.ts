/** Step 4 for the wheels: reads a block of rows as a count and positions. */
import { range } from '../lists';
import { readBlock } from '../text/block';
import { emptyCellFinder } from '../text/emptyCells';
import { FEW, isText, wordsIn } from '../text/lines';
import { placeFinder, refuse, type Cause, type Problem, type Remark } from '../text/problem';
import { badNumber, joined, refuseAt, withoutFirstCells, type Row } from '../text/row';
import { HUGE } from '../text/tokens';
import type { Batch } from './batch';
import { isReal } from './faults';
import { LAST_PIECE, SLOTS } from './position';
import { TOYS } from './toys';

/** With this many bad lines, the file is something else. */
const MAX_BAD_LINES = 1000;

/** A line this close to 24 numbers was meant as a position, perhaps without the three repeats. */
const NEAR = 3;

const ANSWER = /^(?:[1-4]+|PUZZLE ALREADY SOLVED|NO SOLUTION WAS FOUND IN \d+ STEPS)$/;

interface Reading {
  batch: Batch;
  remarks: Remark[];
}

export const isRealForAnyToy = (pieces: ArrayLike<number>, first: number): boolean =>
  TOYS.some((toy) => isReal(pieces, first, toy));

/** How many of the runs of 24 values are real positions. */
function countReal(values: Int32Array): number {
  let real = 0;
  for (let cell = 0; cell + SLOTS <= values.length; cell += SLOTS) {
    if (isRealForAnyToy(values, cell)) real++;
  }
  return real;
}

const areAllReal = (values: Int32Array): boolean => countReal(values) * SLOTS === values.length;

function startsWithCount(rows: Row[], { values }: Row): boolean {
  const over = values.length % SLOTS;
  if (rows[0].length === 1) return over !== 0 || (rows[1].length > 1 && !areAllReal(values));
  const rest = values.subarray(1);
  return over === 1 && (values[0] === rest.length / SLOTS || areAllReal(rest));
}

/**
 * Where the lines look like positions each is an entry, so that a typo in one cannot shift the rest.
 * Otherwise line breaks mean nothing.
 */
function linesAreEntries(rows: Row[], { values }: Row): boolean {
  if (rows.every(({ length }) => length === SLOTS)) return true;
  const near = rows.filter(({ length }) => Math.abs(length - SLOTS) <= NEAR).length;
  if (2 * near >= rows.length || (values.length % SLOTS !== 0 && near > 0))
    return !areAllReal(values);
  // So long a run of numbers with no real position in it is no list of positions.
  return values.length > MAX_BAD_LINES * SLOTS && countReal(values) === 0;
}

const rewrapped = (all: Row): Row[] =>
  range(Math.ceil(all.length / SLOTS)).map((at) => all.slice(at * SLOTS, (at + 1) * SLOTS));

/** An entry that cannot be read is recorded and passed over. With no good one, it is refused. */
function readEntries(rows: Row[], all: Row): Batch {
  const entries = linesAreEntries(rows, all) ? rows : rewrapped(all);
  const emptyCellIn = emptyCellFinder(entries === rows ? rows : []);
  const placeOf = placeFinder(all.cells.text);
  const problemAt = (offset: number, cause: Cause) => ({ ...cause, ...placeOf(offset) });

  function problemIn(entry: Row): Problem | null {
    const empty = emptyCellIn(entry);
    if (empty !== null) return problemAt(empty, { kind: 'empty-cell' });
    const bad = entry.values.findIndex((value) => value < 0 || value > LAST_PIECE);
    if (bad >= 0)
      return problemAt(entry.offsetOf(bad), badNumber(entry.at(bad), 'piece', 0, LAST_PIECE));
    const cause = { kind: 'position-length', found: entry.length, expected: SLOTS } as const;
    return entry.length === SLOTS ? null : problemAt(entry.offsetOf(SLOTS), cause);
  }

  const count = entries.length;
  // The limit on bad lines keeps the number of entries near the number of whole positions.
  const pieces = new Uint8Array(Math.min(count * SLOTS, all.length + MAX_BAD_LINES * SLOTS));
  const lines = new Int32Array(count);
  const problems = new Map<number, Problem>();
  for (let at = 0; at < count && problems.size < MAX_BAD_LINES; at++) {
    lines[at] = placeOf(entries[at].offsetOf(0)).line;
    const problem = problemIn(entries[at]);
    if (problem) problems.set(at, problem);
    else pieces.set(entries[at].values, at * SLOTS);
  }

  const [firstProblem] = problems.values();
  if (problems.size === MAX_BAD_LINES) refuse({ ...firstProblem, badLineLimit: MAX_BAD_LINES });
  if (firstProblem && problems.size === count) refuse(firstProblem);
  return { pieces, lines, problems };
}

function readPositions(rows: Row[]): Reading {
  const all = joined(rows);
  if (!startsWithCount(rows, all)) return { batch: readEntries(rows, all), remarks: [] };

  const declared = all.value;
  if (declared < 0) refuseAt(all, 0, badNumber(all.at(0), 'count', 0, HUGE));
  const batch = readEntries(withoutFirstCells(rows, 1), all.slice(1));
  const found = batch.lines.length;
  if (found === declared) return { batch, remarks: [] };
  if (found === 0) refuseAt(all, 1, { kind: 'position-length', found, expected: SLOTS });
  return { batch, remarks: [{ kind: 'count-differs', declared, found }] };
}

/** Leaves out answers. A list with words before its first position may have titles between them too. */
function withoutExtraRows(rows: Row[]): Row[] {
  const position = rows.find(({ length }) => length > FEW);
  const hasTitles = /\p{L}/u.test(rows[0].cells.text.slice(0, (position ?? rows[0]).offsetOf(0)));
  // In a column of pieces, a short answer would look like a piece.
  const isAnswer = (row: Row) => ANSWER.test(row.text) && (!!position || row.text.length > 2);
  const isTitle = (row: Row, at: number) =>
    hasTitles && isText(row, at, rows) && (row.length === 1 || wordsIn(row) > 0);
  return rows.filter((row, at) => at === 0 || !(isAnswer(row) || isTitle(row, at)));
}

export const readWheels = (rows: Row[]): Reading =>
  readBlock(rows, {
    answer: ANSWER,
    headerLength: 1,
    width: SLOTS,
    withoutExtraRows,
    read: readPositions,
    faultsIn: ({ batch, remarks }) => batch.problems.size + remarks.length,
  });
