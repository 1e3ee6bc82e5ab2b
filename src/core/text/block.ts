/** Step 3: finds the block of rows that holds the puzzle, by leaving out as little as will do. */
import { sameItems } from '../lists';
import {
  withoutCornerHeadings,
  withoutHeadings,
  withoutNames,
  withoutSideColumns,
  type Format,
} from './columns';
import { leftOutOf } from './leftOut';
import { hasOwnLabel, haveOneShape, isData, isText, isWord, looksMistyped, wordsIn } from './lines';
import { attempt, excerpt, refuse, type Remark } from './problem';
import { joined, refuseAt, type Row } from './row';

export interface Reader<Reading> extends Format {
  /** Leaves out the answers and text that lie within the bounds of the block. */
  readonly withoutExtraRows: (rows: Row[]) => Row[];
  /** Step 4: reads a block by its shape, or refuses it. */
  readonly read: (block: Row[]) => Reading;
  /** How much is wrong with a reading that was not refused. */
  readonly faultsIn?: (reading: Reading) => number;
}

/** The puzzle starts at the first row of data, and ends where only titles and answers follow. */
function boundsOf(rows: Row[], { answer }: Format): [number, number] {
  const data = rows.findIndex(isData);
  const first = data < 0 ? rows.findIndex((row) => !isWord(row.at(0))) : data;
  if (rows.length === 0) refuse({ kind: 'empty' });
  if (first < 0) refuseAt(rows[0], 0, { kind: 'only-text', found: excerpt(rows[0].text) });
  let end = rows.length;
  for (let at = end - 1; at > first; at--) {
    const row = rows[at];
    if (looksMistyped(row, rows[at - 1]) && !hasOwnLabel(row, at, rows)) break;
    if (isText(row, at, rows)) end = at;
    else if (!answer.test(row.text)) break;
    else if (/[:：] *\n/.test(row.gapBefore(0))) end = at;
  }
  return [first, end];
}

/**
 * The blocks to try, each leaving out more than the one before. Labelled numbers above the data, as
 * in `N = 3`, are tried as the header first, and then left out as a title.
 */
function* blocksIn<Reading>(table: Row[], reader: Reader<Reading>): Generator<Row[]> {
  let tried: Row[] = [];
  for (const trim of [(all: Row[]) => all, withoutSideColumns, withoutNames]) {
    const rows = trim(table, reader);
    if (sameItems(rows, tried)) continue;
    table = tried = rows;
    const [first, end] = boundsOf(rows, reader);
    const mayBeTop = (top: number) => {
      if (top < 0 || rows.slice(top, first).some(wordsIn)) return false;
      return (
        joined(rows.slice(top, first)).length === reader.headerLength ||
        (top === first - 1 && haveOneShape(rows[top], rows[first]))
      );
    };
    for (const top of [...[first - 2, first - 1].filter(mayBeTop), first]) {
      const block = rows.slice(top, end);
      yield block;
      const input = reader.withoutExtraRows(block);
      if (input.length < block.length) yield input;
    }
  }
}

/** Only a grid can be told from its headings by being square. */
function gridIn(block: Row[], table: Row[], { width }: Format): Row[] | undefined {
  if (width) return undefined;
  const above = table.findLast((row) => row.first < block[0].first);
  return withoutHeadings(block, above);
}

/** Numbers that count rows could be tiles, so headings are left out only once all else has failed. */
function* blocksThenGrids<Reading>(table: Row[], reader: Reader<Reading>): Generator<Row[]> {
  const grids: Row[][] = [];
  for (const block of blocksIn(table, reader)) {
    yield block;
    const grid = gridIn(block, table, reader);
    if (grid) grids.push(grid);
  }
  yield* grids;
}

/** If no block can be read, the problem of this one is reported. */
function likeliestBlock(table: Row[], format: Format): Row[] {
  const rows = withoutSideColumns(table, format);
  const [first, end] = boundsOf(rows, format);
  const hasTypo =
    first > 0 && [first, first + 1].every((at) => looksMistyped(rows[first - 1], rows[at]));
  // If only words follow the header, they are tiles written wrongly, and the problem should say so.
  const isLoneHeader = end === first + 1 && rows[first].length <= format.headerLength;
  const goesOn = isLoneHeader && end < rows.length && wordsIn(rows[end]) > 0;
  const block = rows.slice(first - Number(hasTypo), goesOn ? rows.length : end);
  return gridIn(block, table, format) ?? block;
}

/** Reads the first block that is not refused, unless a later one has fewer faults. */
export function readBlock<Reading extends { remarks: Remark[] }>(
  rows: Row[],
  reader: Reader<Reading>,
): Reading {
  const table = withoutCornerHeadings(rows);
  let best: { block: Row[]; reading: Reading; faults: number } | undefined;
  for (const block of blocksThenGrids(table, reader)) {
    const outcome = attempt(() => reader.read(block));
    if (!outcome.ok) continue;
    const faults = reader.faultsIn?.(outcome.value) ?? 0;
    if (!best || faults < best.faults) best = { block, reading: outcome.value, faults };
    if (faults === 0) break;
  }
  const block = best?.block ?? likeliestBlock(table, reader);
  const reading = best?.reading ?? reader.read(block);
  return { ...reading, remarks: [...leftOutOf(joined(block)), ...reading.remarks] };
}
