/** Reads a block of cells as a count and positions. */
import { readBlock } from '../text/block';
import { emptyCellFinder } from '../text/emptyCells';
import { placeFinder, refuse, type Problem, type Remark } from '../text/problem';
import { HUGE, refuseAt, Table } from '../text/table';
import type { Batch } from './batch';
import { isReal } from './faults';
import { LAST_PIECE, SLOTS } from './position';
import { TOYS } from './toys';

/** With this many bad lines, the file is something else. */
const MAX_BAD_LINES = 1000;

/** A line this close to 24 numbers was meant as a position, perhaps without the three repeats. */
const NEAR = 3;

interface Reading {
  batch: Batch;
  remarks: Remark[];
}

export const isRealForAnyToy = (pieces: ArrayLike<number>, first: number): boolean =>
  TOYS.some((toy) => isReal(pieces, first, toy));

/** How many of the runs of 24 values are real positions. */
function countReal(values: Int32Array | Uint8Array): number {
  let real = 0;
  for (let cell = 0; cell + SLOTS <= values.length; cell += SLOTS) {
    if (isRealForAnyToy(values, cell)) real++;
  }
  return real;
}

const areAllReal = (values: Int32Array): boolean => countReal(values) * SLOTS === values.length;

function startsWithCount({ values, rows }: Table): boolean {
  const over = values.length % SLOTS;
  if (rows[1] === 1) return over !== 0 || (rows[2] !== 2 && !areAllReal(values));
  const rest = values.subarray(1);
  return over === 1 && (values[0] === rest.length / SLOTS || areAllReal(rest));
}

/**
 * Where the lines look like positions each is an entry, so that a slip in one cannot shift the rest.
 * Otherwise line breaks mean nothing.
 */
function linesAreEntries(body: Table): boolean {
  const { values } = body;
  if (body.countRows(SLOTS) === body.rowCount) return true;
  const near = body.countRows(SLOTS, NEAR);
  if (2 * near >= body.rowCount || (values.length % SLOTS !== 0 && near > 0)) {
    return !areAllReal(values);
  }
  // So long a run of numbers with no real position in it is no list of positions.
  return values.length > MAX_BAD_LINES * SLOTS && countReal(values) === 0;
}

/** The same cells in rows of 24. */
function rewrapped({ text, values, starts, ends }: Table): Table {
  const rows = new Int32Array(Math.ceil(values.length / SLOTS) + 1);
  const startOf = (_: number, row: number) => Math.min(values.length, row * SLOTS);
  return new Table(text, values, starts, ends, rows.map(startOf));
}

/** An entry that cannot be read is recorded and passed over. With no good one, it is refused. */
function readEntries(body: Table): Batch {
  const entries = linesAreEntries(body) ? body : rewrapped(body);
  const { values, starts, rows } = entries;
  const emptyCellIn = entries === body ? emptyCellFinder(body) : () => null;
  const placeOf = placeFinder(body.text);

  function problemIn(row: number): Problem | null {
    const empty = emptyCellIn(row);
    if (empty !== null) return { kind: 'empty-cell', ...placeOf(empty) };
    for (let cell = rows[row]; cell < rows[row + 1]; cell++) {
      if (values[cell] >= 0 && values[cell] <= LAST_PIECE) continue;
      return { ...body.badNumber(cell, 'piece', 0, LAST_PIECE), ...placeOf(starts[cell]) };
    }
    const found = entries.lengthOf(row);
    if (found === SLOTS) return null;
    const place = placeOf(body.offsetOfMismatch(rows[row], found, SLOTS));
    return { kind: 'position-length', found, expected: SLOTS, ...place };
  }

  const count = entries.rowCount;
  // The limit on bad lines keeps the number of entries near the number of whole positions.
  const pieces = new Uint8Array(Math.min(count * SLOTS, values.length + MAX_BAD_LINES * SLOTS));
  const lines = new Int32Array(count);
  const problems = new Map<number, Problem>();
  for (let row = 0; row < count && problems.size < MAX_BAD_LINES; row++) {
    lines[row] = placeOf(starts[rows[row]]).line;
    const problem = problemIn(row);
    if (problem) problems.set(row, problem);
    else pieces.set(values.subarray(rows[row], rows[row + 1]), row * SLOTS);
  }

  const [firstProblem] = problems.values();
  if (problems.size === MAX_BAD_LINES) refuse({ ...firstProblem, badLineLimit: MAX_BAD_LINES });
  if (firstProblem && problems.size === count) refuse(firstProblem);
  return { pieces, lines, problems };
}

function readPositions(table: Table): Reading {
  if (!startsWithCount(table)) return { batch: readEntries(table), remarks: [] };

  const declared = table.values[0];
  if (declared < 0) refuseAt(table, table.starts[0], table.badNumber(0, 'count', 0, HUGE));
  const batch = readEntries(table.slice(1));
  const found = batch.lines.length;
  if (found === declared) return { batch, remarks: [] };
  if (found === 0) {
    refuseAt(table, table.ends[0], { kind: 'position-length', found, expected: SLOTS });
  }
  return { batch, remarks: [{ kind: 'count-differs', declared, found }] };
}

/** A block that is cut in the wrong place ends in an unreal position. Checking all is slow. */
function faultsIn({ batch: { pieces, lines, problems }, remarks }: Reading): number {
  const endsWell = problems.size === 0 && countReal(pieces.subarray(-SLOTS)) === 1;
  return remarks.length + (endsWell ? 0 : lines.length - countReal(pieces));
}

export const readWheels = (table: Table): Reading =>
  readBlock(table, {
    answer: /^(?:[1-4]+|PUZZLE ALREADY SOLVED|NO SOLUTION WAS FOUND IN \d+ STEPS)$/,
    header: 1,
    width: SLOTS,
    isWhole: ({ length }) => length === SLOTS || length === SLOTS + 1,
    read: readPositions,
    faultsIn,
  });
