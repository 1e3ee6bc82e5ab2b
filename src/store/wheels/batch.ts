import { create } from 'zustand';
import { sameItems } from '../../core/lists';
import type { Source } from '../../core/text/decode';
import { isRealAt, positionAt, type Batch } from '../../core/wheels/batch';
import { contestLine } from '../../core/wheels/contest';
import { SLOTS } from '../../core/wheels/position';
import type { Digits } from '../../worker/protocol';
import { dismiss, notify } from '../app/notices';
import { solver } from '../app/worker';
import { editedPosition, openPosition, wheelsDesk } from './desk';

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
  offerBack(closed);
}

function offerBack(closed: BatchState): void {
  notify({
    topic: 'batch',
    tone: 'info',
    text: (t) => t.wheels.batch.closed(closed.batch?.lines.length ?? 0),
    action: { label: (t) => t.wheels.batch.reopen, run: () => putBatch(closed) },
  });
}

export function chooseRow(index: number): void {
  const { batch, chosen } = useBatch.getState();
  if (!batch || batch.problems.has(index)) return;
  const { draft } = wheelsDesk.use.getState();
  const showsRow = chosen !== null && sameItems(editedPosition(draft), positionAt(batch, chosen));
  const open = () => openPosition(positionAt(batch, index));
  useBatch.setState({ chosen: index });
  if (showsRow) wheelsDesk.passing(open);
  else open();
}

export function openBatch(source: Source, batch: Batch): void {
  const before = useBatch.getState();
  putBatch({ source, batch });
  if (before.batch) offerBack(before);
  continueBatch();
  const real = batch.lines.findIndex((_, index) => isRealAt(batch, index));
  chooseRow(real >= 0 ? real : batch.lines.findIndex((_, index) => !batch.problems.has(index)));
}

/** Holds the place of a line that could not be read, so that the others still line up. */
const UNREADABLE = 'UNREADABLE POSITION';

/** The contest's output so far, with a warning if that is not all of it. */
export function batchOutput({ batch, answers }: BatchState): string {
  const count = batch?.lines.length ?? 0;
  if (answers.length < count) {
    notify({
      topic: 'batch',
      tone: 'warning',
      text: (t) => t.wheels.batch.partial(answers.length, count),
    });
  }
  return answers
    .map((digits, index) => `${batch?.problems.has(index) ? UNREADABLE : contestLine(digits)}\n`)
    .join('');
}
