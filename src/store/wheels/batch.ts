import { create } from 'zustand';
import type { Source } from '../../core/text/decode';
import { isRealAt, positionAt, type Batch } from '../../core/wheels/batch';
import { contestLine } from '../../core/wheels/contest';
import { SLOTS } from '../../core/wheels/position';
import type { Digits } from '../../worker/protocol';
import { dismiss, notify } from '../notices';
import { solver } from '../solver';
import { openPosition } from './desk';

export interface BatchState {
  /** The input as it came, which is what gets saved. */
  readonly source: Source | null;
  readonly batch: Batch | null;
  readonly answers: readonly Digits[];
  readonly running: boolean;
  readonly chosen: number | null;
}

const NO_BATCH: BatchState = {
  source: null,
  batch: null,
  answers: [],
  running: false,
  chosen: null,
};

export const useBatch = create<BatchState>(() => NO_BATCH);

export function cancelBatch(): void {
  solver.cancel('batch');
  useBatch.setState({ running: false });
}

/** Solves the positions that have no answer yet. */
export function continueBatch(): void {
  const { batch, answers: had } = useBatch.getState();
  if (!batch) return;
  const stop = () => useBatch.setState({ running: false });
  useBatch.setState({ running: true });
  solver.ask('batch', 'solveWheels', batch.pieces.slice(had.length * SLOTS), {
    answers: (more, first) =>
      useBatch.setState(({ answers }) => ({
        answers: answers.slice(0, had.length + first).concat(more),
      })),
    end: stop,
    failed: stop,
  });
}

export function putBatch(state: Partial<BatchState>): void {
  cancelBatch();
  dismiss('batch');
  useBatch.setState({ ...NO_BATCH, ...state, running: false });
}

export function closeBatch(): void {
  const closed = useBatch.getState();
  putBatch({});
  notify({
    topic: 'batch',
    tone: 'info',
    text: (t) => t.wheels.batch.closed,
    action: { label: (t) => t.shell.undo, run: () => putBatch(closed) },
  });
}

export function chooseRow(index: number): void {
  const { batch } = useBatch.getState();
  if (!batch || batch.problems.has(index)) return;
  useBatch.setState({ chosen: index });
  openPosition(positionAt(batch, index));
}

export function openBatch(source: Source, batch: Batch): void {
  putBatch({ source, batch });
  continueBatch();
  const real = batch.lines.findIndex((_, index) => isRealAt(batch, index));
  chooseRow(real >= 0 ? real : batch.lines.findIndex((_, index) => !batch.problems.has(index)));
}

/** Holds the place of a line that could not be read, so that the others still line up. */
const UNREADABLE = 'UNREADABLE POSITION';

export const batchOutput = ({ batch, answers }: BatchState): string =>
  answers
    .map((digits, index) => `${batch?.problems.has(index) ? UNREADABLE : contestLine(digits)}\n`)
    .join('');
