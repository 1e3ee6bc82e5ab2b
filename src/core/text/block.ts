/** Step 3: finds the block of cells that holds the puzzle, and names all that lies outside it. */
import { inputColumn, withoutHeadings, type Format } from './columns';
import { isLabelledValue, isTitle } from './lines';
import { attempt, endOfLine, excerpt, placeFinder, refuse, type Remark } from './problem';
import { findRow, keepRows, rowCount, type Table } from './table';

/** How to read one of the puzzles. */
export interface Reader<Reading> extends Format {
  /** Leaves out what follows the puzzle in a table that begins with it. */
  readonly trim: (table: Table) => Table;
  /** Step 4: reads a block by its shape, or refuses it. */
  readonly read: (block: Table) => Reading;
  /** Whether a reading is so good that no other block need be tried. */
  readonly isClean: (reading: Reading) => boolean;
}

/** The table from where the puzzle may begin. Labelled values above it may be its header, or not. */
function* beginnings(whole: Table, format: Format): Generator<Table> {
  const firstData = (table: Table) => findRow(table, 0, (row) => !isTitle(table, row));
  const table = withoutHeadings(whole, firstData(whole), format);
  const first = firstData(table);
  if (first === rowCount(table)) return;

  const body = findRow(table, first, (row) => !isTitle(table, row) && !isLabelledValue(table, row));
  if (body === rowCount(table)) {
    yield keepRows(table, first);
    return;
  }
  const header = table.rowStarts.indexOf(table.rowStarts[body] - format.header);
  if (header >= first && !isTitle(table, header) && !isTitle(table, body - 1)) {
    yield keepRows(table, header);
  }
  yield keepRows(table, body);
}

/** The blocks that may hold the puzzle, beginning with the one that leaves out least. */
function* blocksIn<Reading>(table: Table, reader: Reader<Reading>): Generator<Table> {
  for (const rest of beginnings(table, reader)) yield reader.trim(rest);
  const column = inputColumn(table, reader);
  if (column === table) return;
  for (const rest of beginnings(column, reader)) yield reader.trim(rest);
}

const PARTS_NAMED = 5;

function remarksOn({ text, offsets, leftOut }: Table): Remark[] {
  if (leftOut.length === 0) return [];
  const placeOf = placeFinder(text);
  const parts = [];
  let [more, cell, end, lineEnd] = [0, 0, 0, -1];
  for (const start of Int32Array.from(leftOut).toSorted()) {
    if (start < end) continue;
    if (start > lineEnd) lineEnd = endOfLine(text, start);
    while (cell < offsets.length && offsets[cell] < start) cell++;
    end = cell < offsets.length ? Math.min(lineEnd, offsets[cell]) : lineEnd;
    if (parts.length === PARTS_NAMED) more++;
    else parts.push({ line: placeOf(start).line, text: quote(text.slice(start, end)) });
  }
  return [{ kind: 'left-out', parts, more }];
}

/** Without the quotes, marks and brackets that only join it to the data. */
function quote(part: string): string {
  const words = part.slice(0, 200).replaceAll('"', '').replaceAll(/\s+/g, ' ');
  return excerpt(words.replace(/(?:[ :：=,;|'`(){}[]|(?<!\[\w*)\])+$/, ''));
}

/** Reads the first block that is clean. If none is, the one that leaves out most has the last word. */
export function readBlock<Reading extends { remarks: Remark[] }>(
  table: Table,
  reader: Reader<Reading>,
): Reading {
  let last;
  for (const block of blocksIn(table, reader)) {
    last = { block, outcome: attempt(() => reader.read(block)) };
    if (last.outcome.ok && reader.isClean(last.outcome.value)) break;
  }
  if (!last) return refuse({ kind: 'empty' });
  if (!last.outcome.ok) return refuse(last.outcome.problem);
  const reading = last.outcome.value;
  return { ...reading, remarks: [...remarksOn(last.block), ...reading.remarks] };
}
