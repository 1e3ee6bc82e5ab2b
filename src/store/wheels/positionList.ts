/** The list of positions that is open. Its text is a document; its answers are worked out here. */
import { createStore } from 'zustand/vanilla';
import { range } from '../../core/lists';
import type { Source } from '../../core/text/decode';
import { isRealAt, positionAt, type Batch } from '../../core/wheels/batch';
import { contestLine } from '../../core/wheels/contest';
import { CONTEST_LIMIT, MAX_DISTANCE } from '../../core/wheels/moves';
import { SLOTS } from '../../core/wheels/position';
import { TOYS, type Toy } from '../../core/wheels/toys';
import type { Digits } from '../../worker/protocol';
import type { Shared } from '../controller/shared';
import type { Workspace } from '../controller/workspace';
import { documentsIn, newHeader, sameContent, type ListDocument } from '../model/records';
import type { WheelsTypes } from './definition';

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

export function createPositionList(workspace: Workspace<WheelsTypes>, shared: Shared) {
  const { worker, records, notices } = shared;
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
    const shown = () => workspace.playback.timeline().start;
    const before = shown();
    worker.inLane('list')('read', { source: document.source, expected: 'wheels' }, (outcome) => {
      if (!outcome.ok || !('batch' in outcome.value)) return;
      show(document.id, outcome.value.batch, choosesRow && shown() === before);
    });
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
      const list: ListDocument = { ...newHeader('wheels'), kind: 'list', source, preview };
      const twin = documentsIn(records.all()).find((other) => sameContent(other, list));
      const { id } = records.save(twin ?? list);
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

    /** Reads the list that a restored view names. */
    follow(id: string | null): void {
      if (id !== store.getState().id) read(id, false);
    },
  };
}
