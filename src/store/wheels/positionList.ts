/** The list of positions that is open. Its text is a document; its answers are worked out here. */
import { createStore } from 'zustand/vanilla';
import { range, sameItems } from '../../core/lists';
import type { Source } from '../../core/text/decode';
import { isRealAt, positionAt, type Batch } from '../../core/wheels/batch';
import { contestLine } from '../../core/wheels/contest';
import { CONTEST_LIMIT, MAX_DISTANCE } from '../../core/wheels/moves';
import { SLOTS } from '../../core/wheels/position';
import { TOYS, type Toy } from '../../core/wheels/toys';
import type { Digits } from '../../worker/protocol';
import type { SharedStores } from '../controller/shared';
import { newHeader, type ListDocument } from '../model/records';
import { follow, subscribe } from '../subscribe';
import type { Workspace } from '../controller/workspace';
import type { WheelsTypes } from './types';

interface ListState {
  /** Of the document that the rest belongs to. */
  readonly id: string | null;
  readonly batch: Batch | null;
  readonly toy: Toy;
  readonly answers: readonly Digits[];
  readonly running: boolean;
}

const NO_LIST: ListState = { id: null, batch: null, toy: 'classic', answers: [], running: false };

/** Holds the place of a line that could not be read, so that the others still line up. */
const UNREADABLE = 'UNREADABLE POSITION';

/** A text field is slow to lay out more characters than this. */
const MAX_IN_FIELD = 100_000;

/** The line that the command would print. Only the classic has the contest's limit. */
export const outputLine = (toy: Toy, digits: Digits): string =>
  contestLine(digits, toy === 'classic' ? CONTEST_LIMIT : MAX_DISTANCE);

/** The first row that is a real position, with its toy; or else the first that could be read. */
function firstRow(batch: Batch): { row: number; toy: Toy } {
  const rows = range(batch.lines.length);
  for (const toy of TOYS) {
    const row = rows.findIndex((index) => isRealAt(batch, index, toy));
    if (row >= 0) return { row, toy };
  }
  return { row: rows.findIndex((index) => !batch.problems.has(index)), toy: 'classic' };
}

export function createPositionList(workspace: Workspace<WheelsTypes>, shared: SharedStores) {
  const { worker, documents, records, notices } = shared;
  const store = createStore(() => NO_LIST);

  function stop(): void {
    worker.cancel('list');
    store.setState({ running: false });
  }

  /** Solves the positions that have no answer yet. */
  function resume(): void {
    const { batch, toy, answers: had } = store.getState();
    if (!batch) return;
    store.setState({ running: true });
    const pieces = batch.pieces.slice(had.length * SLOTS);
    worker.ask(
      'list',
      'solveList',
      { toy, pieces },
      {
        answers: (more, first) =>
          store.setState(({ answers }) => ({
            answers: answers.slice(0, had.length + first).concat(more),
          })),
        end: stop,
        failed: stop,
      },
    );
  }

  function chooseRow(row: number): void {
    const { id, batch, toy } = store.getState();
    if (!batch || batch.problems.has(row)) return;
    workspace.editor.openUnsaved({ toy, position: positionAt(batch, row) });
    workspace.setOptions({ row });
    // A list with lines that could not be read stays in the text field, to be corrected there.
    const document = records.get(id ?? '');
    const text = document?.kind === 'list' && batch.problems.size > 0 && document.source;
    if (typeof text === 'string' && text.length <= MAX_IN_FIELD) workspace.setTyped({ text });
  }

  function show(id: string, batch: Batch, choosesRow: boolean): void {
    const { row, toy } = firstRow(batch);
    store.setState({ id, batch, toy, answers: [] });
    resume();
    if (choosesRow) chooseRow(row);
  }

  function read(id: string | null, choosesRow: boolean): void {
    worker.cancel('list');
    store.setState({ ...NO_LIST, id });
    const document = records.get(id ?? '');
    if (document?.kind !== 'list') return;
    const { mode, draft } = workspace.store.getState();
    worker.inLane('list')('read', { source: document.source, expected: 'wheels' }, (outcome) => {
      if (!outcome.ok || !('batch' in outcome.value)) return;
      const now = workspace.store.getState();
      show(
        document.id,
        outcome.value.batch,
        choosesRow && now.mode === mode && now.draft === draft,
      );
    });
  }

  /** The chosen row is forgotten once another position is on show. */
  function checkRow(): void {
    const { batch } = store.getState();
    const { watched, options } = workspace.store.getState();
    if (!batch || options.row === null) return;
    if (!sameItems(watched.start.position, positionAt(batch, options.row)))
      workspace.setOptions({ row: null });
  }

  /** The list shows its answers, so a game of one of its positions has had its solution. */
  function noteHelp(): void {
    const { batch } = store.getState();
    const start = workspace.store.getState().game?.timeline.start;
    const isStartAt = (_: number, row: number) =>
      start?.position.every((piece, slot) => piece === batch?.pieces[row * SLOTS + slot]);
    if (start && batch?.lines.some(isStartAt)) workspace.games.noteHelp(start, 'solution');
  }

  return {
    store,
    stop,
    resume,
    chooseRow,
    close: (): void => workspace.setOptions({ list: null, row: null }),

    add(source: Source, batch: Batch): void {
      const { row, toy } = firstRow(batch);
      const first = { toy, position: positionAt(batch, row) };
      const preview = isRealAt(batch, row, toy) ? { count: batch.lines.length, first } : null;
      const { id } = documents.saveOnce<ListDocument>({
        ...newHeader('wheels'),
        kind: 'list',
        source,
        preview,
      });
      show(id, batch, false);
      workspace.setOptions({ list: id });
      chooseRow(row);
    },

    open({ id }: ListDocument): void {
      read(id, true);
      workspace.setOptions({ list: id });
    },

    /** The contest's output so far, with a warning if that is not all of it. */
    output(): string {
      const { batch, toy, answers } = store.getState();
      const count = batch?.lines.length ?? 0;
      if (answers.length < count) {
        notices.show({
          topic: 'list',
          tone: 'warning',
          text: (t) => t.wheels.list.partial(answers.length, count),
        });
      }
      const lineAt = (digits: Digits, row: number) =>
        batch?.problems.has(row) ? UNREADABLE : outputLine(toy, digits);
      return answers.map((digits, row) => `${lineAt(digits, row)}\n`).join('');
    },

    start(signal: AbortSignal): void {
      follow([workspace.store], signal, () => {
        const { list } = workspace.store.getState().options;
        if (list !== store.getState().id) read(list, false);
        checkRow();
      });
      subscribe(store, signal, (now, before) => now.batch !== before.batch && noteHelp());
      subscribe(
        workspace.store,
        signal,
        (now, before) => now.game?.id !== before.game?.id && noteHelp(),
      );
    },
  };
}
