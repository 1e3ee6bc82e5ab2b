/** Step 3: finds the block of rows that holds the puzzle, by leaving out as little as will do. */
import { sameItems } from '../lists';
import { withoutHeadings, withoutNames, withoutSideColumns, type Format } from './columns';
import { leftOutOf } from './leftOut';
import { hasOwnLabel, haveOneShape, isData, isText, isWord, looksMistyped, wordsIn } from './lines';
import { attempt, refuse, type Remark } from './problem';
import { joined, type Row } from './row';

export interface Reader<Reading> extends Format {
  /** Leaves out the answers and text that lie within the bounds of the block. */
  readonly withoutExtraRows: (rows: Row[]) => Row[];
  /** Step 4: reads a block by its shape, or refuses it. */
  readonly read: (block: Row[]) => Reading;
  /** How much is wrong with a reading that was not refused. */
  readonly faultsIn?: (reading: Reading) => number;
}

/** From the first row of data to the heading after which there are only answers and text. */
function boundsOf(rows: Row[], { answer }: Format): [number, number] {
  const data = rows.findIndex(isData);
  const first = data < 0 ? rows.findIndex((row) => !isWord(row.at(0))) : data;
  if (first < 0) refuse({ kind: 'empty' });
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

/** Each block leaves out more than the one before. Labelled numbers may be the header or a title. */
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

/** If no block can be read, this one says why. */
function likeliestBlock(table: Row[], format: Format): Row[] {
  const rows = withoutSideColumns(table, format);
  const [first, end] = boundsOf(rows, format);
  const hasTypo =
    first > 0 && [first, first + 1].every((at) => looksMistyped(rows[first - 1], rows[at]));
  // Words under a lone header stand where the puzzle belongs.
  const isLoneHeader = end === first + 1 && rows[first].length <= format.headerLength;
  const goesOn = isLoneHeader && end < rows.length && wordsIn(rows[end]) > 0;
  return rows.slice(first - Number(hasTypo), goesOn ? rows.length : end);
}

/** Reads the first block that is not refused, unless a later one has fewer faults. */
export function readBlock<Reading extends { remarks: Remark[] }>(
  rows: Row[],
  reader: Reader<Reading>,
): Reading {
  const table = withoutHeadings(rows);
  let best: { block: Row[]; reading: Reading; faults: number } | undefined;
  for (const block of blocksIn(table, reader)) {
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
