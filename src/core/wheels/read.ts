/** Reads a block of cells as a count and positions. */
import { readBlock } from '../text/block';
import { emptyCellFinder } from '../text/emptyCells';
import { placeFinder, refuse, type Problem, type Remark } from '../text/problem';
import {
  countNear,
  HUGE,
  NOT_A_NUMBER,
  offsetOfMismatch,
  quoteCell,
  refuseAt,
  rowCount,
  rowLengths,
  rowsFrom,
  type Table,
} from '../text/table';
import type { Batch } from './batch';
import { ANSWER, isRealForAnyToy, trimPositions } from './block';
import { LAST_PIECE, SLOTS } from './position';

/** With this many bad lines, the file is something else. */
const MAX_BAD_LINES = 1000;

/** A line this close to 24 numbers was meant as a position, perhaps without the three repeats. */
const NEAR = 3;

interface Reading {
  batch: Batch;
  remarks: Remark[];
}

/** The share of real positions among the runs of 24 cells from `first` on. */
function realShare({ values }: Table, first: number): number {
  let real = 0;
  for (let cell = first; cell + SLOTS <= values.length; cell += SLOTS) {
    if (isRealForAnyToy(values, cell)) real += SLOTS;
  }
  return first === values.length ? 1 : real / (values.length - first);
}

function startsWithCount(table: Table): boolean {
  const { values, rowStarts } = table;
  const over = values.length % SLOTS;
  if (rowStarts[1] === 1) return over !== 0 || (rowStarts[2] !== 2 && realShare(table, 0) < 1);
  return over === 1 && (values[0] === (values.length - 1) / SLOTS || realShare(table, 1) === 1);
}

/**
 * Where the lines look like positions each is an entry, so that a slip in one cannot shift the rest.
 * Otherwise line breaks mean nothing.
 */
function linesAreEntries(body: Table, first: number): boolean {
  const lengths = rowLengths(body);
  if (lengths.every((length) => length === SLOTS)) return true;
  const cells = body.values.length - first;
  const near = countNear(lengths, SLOTS, NEAR);
  if (2 * near >= lengths.length || (cells % SLOTS !== 0 && near > 0)) {
    return realShare(body, first) < 1;
  }
  // So long a run of numbers with no real position in it is no list of positions.
  return cells > MAX_BAD_LINES * SLOTS && realShare(body, first) === 0;
}

/** The first cell of each entry, and last the number of cells. */
function evenStarts({ values }: Table, first: number): Int32Array {
  const count = Math.ceil((values.length - first) / SLOTS);
  return new Int32Array(count + 1).map((_, at) => Math.min(values.length, first + at * SLOTS));
}

/** An entry that cannot be read is recorded and passed over. With no good one, it is refused. */
function readEntries(table: Table, first: number): Batch {
  const { values, offsets } = table;
  const body = rowsFrom(table, first);
  const isByLine = linesAreEntries(body, first);
  const starts = isByLine ? body.rowStarts : evenStarts(table, first);
  const emptyCellIn = isByLine && rowCount(body) > 0 ? emptyCellFinder(body) : () => null;
  const placeOf = placeFinder(table.text);

  function problemIn(index: number): Problem | null {
    const [start, found] = [starts[index], starts[index + 1] - starts[index]];
    const empty = emptyCellIn(index);
    if (empty !== null) return { kind: 'empty-cell', ...placeOf(empty) };
    for (let cell = start; cell < start + found; cell++) {
      if (values[cell] >= 0 && values[cell] <= LAST_PIECE) continue;
      const wanted = { of: 'piece', min: 0, max: LAST_PIECE } as const;
      const place = placeOf(offsets[cell]);
      return { kind: 'bad-number', found: quoteCell(table, cell), ...wanted, ...place };
    }
    if (found === SLOTS) return null;
    const place = placeOf(offsetOfMismatch(table, start, found, SLOTS));
    return { kind: 'position-length', found, expected: SLOTS, ...place };
  }

  const count = starts.length - 1;
  // The limit on bad lines keeps the number of entries near the number of whole positions.
  const pieces = new Uint8Array(Math.min(count * SLOTS, values.length + MAX_BAD_LINES * SLOTS));
  const lines = new Int32Array(count);
  const problems = new Map<number, Problem>();
  for (let index = 0; index < count && problems.size < MAX_BAD_LINES; index++) {
    lines[index] = placeOf(offsets[starts[index]]).line;
    const problem = problemIn(index);
    if (problem) problems.set(index, problem);
    else pieces.set(values.subarray(starts[index], starts[index + 1]), index * SLOTS);
  }

  const [firstProblem] = problems.values();
  if (problems.size === MAX_BAD_LINES) refuse({ ...firstProblem, badLineLimit: MAX_BAD_LINES });
  if (firstProblem && problems.size === count) refuse(firstProblem);
  return { pieces, lines, problems };
}

function readPositions(table: Table): Reading {
  if (!startsWithCount(table)) return { batch: readEntries(table, 0), remarks: [] };

  const declared = table.values[0];
  if (declared === NOT_A_NUMBER) {
    const wanted = { of: 'count', min: 0, max: HUGE } as const;
    refuseAt(table, table.offsets[0], {
      kind: 'bad-number',
      found: quoteCell(table, 0),
      ...wanted,
    });
  }
  const batch = readEntries(table, 1);
  const found = batch.lines.length;
  if (found === declared) return { batch, remarks: [] };
  if (found === 0) {
    const end = offsetOfMismatch(table, 0, 1, SLOTS);
    refuseAt(table, end, { kind: 'position-length', found, expected: SLOTS });
  }
  return { batch, remarks: [{ kind: 'count-differs', declared, found }] };
}

export const readWheels = (table: Table): Reading =>
  readBlock(table, {
    answer: ANSWER,
    header: 1,
    width: SLOTS,
    isWhole: ({ length }) => length === SLOTS || length === SLOTS + 1,
    trim: trimPositions,
    read: readPositions,
    isClean: ({ batch, remarks }) => batch.problems.size === 0 && remarks.length === 0,
  });
