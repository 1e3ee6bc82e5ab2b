/**
 * Step 3: finds the block of cells that holds the puzzle, by one rule for both puzzles. Only words,
 * headings and answers may lie outside it, and the block that reads best is taken.
 */
import { hasEmptyCorner, inputColumns, type Format } from './columns';
import { leftOutOf } from './leftOut';
import { firstRow, haveOneShape, kindOf } from './lines';
import { attempt, refuse, type Outcome, type Remark } from './problem';
import type { Table } from './table';
import { endOfMatch } from './tokens';

export interface Reader<Reading> extends Format {
  /** The row at which a second puzzle begins, if only the first is read. */
  readonly endOfFirst?: (table: Table, first: number) => number;
  /** Step 4: reads a block by its shape, or refuses it. */
  readonly read: (block: Table) => Reading;
  /** How much is wrong with a reading that was not refused. */
  readonly faultsIn: (reading: Reading) => number;
}

const UNDER_LABEL = /(?<=[:：] *\n\s*)/y;

const isAnswer = (table: Table, row: number, { answer, header }: Format): boolean =>
  table.lengthOf(row) === header && answer.test(table.rowText(row));

/** Words, or an answer under a label. */
const isWordy = (table: Table, row: number, format: Format): boolean =>
  kindOf(table, row) !== 'data' ||
  (isAnswer(table, row, format) &&
    endOfMatch(UNDER_LABEL, table.text, table.starts[table.rows[row]]) > 0);

/** The captions just above the data may be its header, or its first row. */
const beginnings = (table: Table, first: number, { header }: Format): number[] =>
  [first - 2, first - 1, first].filter(
    (row) =>
      table.rows[first] - table.rows[row] === header ||
      (row >= first - 1 && haveOneShape(table, row, first)),
  );

/**
 * The output lies in the words and answers at the end. It surely begins at the first words, and
 * perhaps before them, where the lines change their shape.
 */
function endings<Reading>(table: Table, first: number, reader: Reader<Reading>): [number, number] {
  const isOutput = (row: number) => isAnswer(table, row, reader) || isWordy(table, row, reader);
  let output = reader.endOfFirst?.(table, first) ?? table.rowCount;
  while (output > first + 1 && isOutput(output - 1)) output--;
  const atWords = table.findRow(output, (row) => isWordy(table, row, reader));
  const atShape = table.findRow(output, (row) => !haveOneShape(table, row, row - 1));
  return [atWords, Math.min(atWords, atShape)];
}

/** If every block is refused, the last of the likely ones gives the reason. */
type Candidates = Generator<{ block: Table; isLikely: boolean }>;

/** The blocks that differ in the lines left out, beginning with the one that keeps most. */
function* blocksIn<Reading>(table: Table, reader: Reader<Reading>): Candidates {
  const { text, starts, rows } = table;
  const first = firstRow(table);
  if (first === table.rowCount) return;
  const [sureEnd, earlyEnd] = endings(table, first, reader);
  for (const end of new Set([sureEnd, earlyEnd])) {
    for (const top of beginnings(table, first, reader)) {
      const isLikely = top === first && end === sureEnd;
      yield { block: table.slice(rows[top], rows[end]), isLikely };
    }
  }

  // A list that opens with words may have words, and answers under them, between its entries too.
  if (!reader.width || !/\p{L}/u.test(text.slice(0, starts[rows[first]]))) return;
  const list = table.slice(rows[first], rows[earlyEnd]);
  // The first row is data, even if it looks like an answer under a label.
  const isWords = (row: number) => row > 0 && isWordy(list, row, reader);
  const isBetween = (row: number) =>
    isWords(row) || (isAnswer(list, row, reader) && isWords(row - 1));
  const block = list.without((row) => [isBetween(row) ? list.lengthOf(row) : 0, 0]);
  if (block !== list) yield { block, isLikely: false };
}

/** Columns are left out only if need be, or if a spreadsheet's empty corner shows its headings. */
function* candidates<Reading>(table: Table, reader: Reader<Reading>): Candidates {
  const above = firstRow(table) - 1;
  const isSheet = hasEmptyCorner(table, above) && /[\t,;|]/.test(table.rowText(above));
  if (!isSheet) yield* blocksIn(table, reader);
  const input = inputColumns(table, reader);
  if (isSheet || input !== table) yield* blocksIn(input, reader);
}

/** Reads the first block with the fewest faults. */
export function readBlock<Reading extends { remarks: Remark[] }>(
  table: Table,
  reader: Reader<Reading>,
): Reading {
  let best = { block: table, outcome: attempt<Reading>(() => refuse({ kind: 'empty' })) };
  const faultsIn = (it: Outcome<Reading>) => (it.ok ? reader.faultsIn(it.value) : Infinity);
  for (const { block, isLikely } of candidates(table, reader)) {
    const outcome = attempt(() => reader.read(block));
    const isBetter = faultsIn(outcome) < faultsIn(best.outcome) || (isLikely && !best.outcome.ok);
    if (isBetter) best = { block, outcome };
    if (faultsIn(outcome) === 0) break;
  }
  if (!best.outcome.ok) return refuse(best.outcome.problem);
  const reading = best.outcome.value;
  return { ...reading, remarks: [...leftOutOf(best.block), ...reading.remarks] };
}
