/** Each thing that is stored: its name, its format, and how it leaves and re-enters the stores. */
import * as v from 'valibot';
import { shallow } from 'zustand/shallow';
import { CONTEST_SIZE } from '../../core/courtyard/yard';
import { courtyardDesk } from '../courtyard/desk';
import type { Desk } from '../workspace/workspace';
import type { Papers } from '../workspace/state';
import { addResults, merged, useResults } from '../game/results';
import { useSettings } from '../app/settings';
import { solver } from '../app/worker';
import { putBatch, useBatch } from '../wheels/batch';
import { wheelsDesk } from '../wheels/desk';
import * as schemas from './schemas';

/** A change of format raises this, and `open` then migrates each older version up to it. */
const VERSION = 1;

export type Flaw = 'damaged' | 'newer';

export interface StoredRecord {
  readonly name: string;
  /** What to store, given what is stored now if the record is `shared` between tabs. */
  pack(stored?: unknown): { version: number; data: unknown };
  readonly shared: boolean;
  /** Checks what was stored. The function that it returns puts it in place. */
  open(stored: unknown): Flaw | ((undoable: boolean) => void);
  onChange(listener: () => void): void;
}

const envelope = v.object({ version: v.number(), data: v.unknown() });

export const isNewer = (stored: unknown): boolean =>
  v.is(envelope, stored) && stored.version > VERSION;

function record<Data>(spec: {
  name: string;
  schema: v.GenericSchema<unknown, Data>;
  store: { subscribe(listener: () => void): unknown };
  take(): Data;
  restore(data: Data, undoable: boolean): void;
  merge?(ours: Data, theirs: Data): Data;
}): StoredRecord {
  function check(stored: unknown): Flaw | { data: Data } {
    if (isNewer(stored)) return 'newer';
    if (!v.is(envelope, stored) || stored.version !== VERSION) return 'damaged';
    const parsed = v.safeParse(spec.schema, stored.data, { abortEarly: true });
    return parsed.success ? { data: parsed.output } : 'damaged';
  }

  return {
    name: spec.name,
    shared: spec.merge !== undefined,
    pack(stored) {
      const theirs = check(stored);
      const ours = spec.take();
      const data = spec.merge && typeof theirs !== 'string' ? spec.merge(ours, theirs.data) : ours;
      return { version: VERSION, data };
    },
    open(stored) {
      const checked = check(stored);
      return typeof checked === 'string'
        ? checked
        : (undoable) => spec.restore(checked.data, undoable);
    },
    onChange(listener) {
      let last = spec.take();
      spec.store.subscribe(() => {
        const data = spec.take();
        if (!shallow(data, last)) listener();
        last = data;
      });
    },
  };
}

const deskRecord = <Start, Move, Draft>(
  name: string,
  desk: Desk<Start, Move, Draft>,
  schema: v.GenericSchema<unknown, Papers<Start, Move, Draft>>,
) =>
  record({
    name,
    schema,
    store: desk.use,
    take() {
      const { mode, board, game, draft } = desk.use.getState();
      return { mode, board, game, draft };
    },
    restore: (papers, undoable) => (undoable ? desk.replace(papers) : desk.put(papers)),
  });

/** Of large things only the newest is stored: eight of the largest yards would be slow to save. */
const shelfRecord = <Start, Move, Draft>(
  name: string,
  { use: store }: Desk<Start, Move, Draft>,
  schema: v.GenericSchema<unknown, Partial<Papers<Start, Move, Draft>>[]>,
  isLarge: (papers: Partial<Papers<Start, Move, Draft>>) => boolean = () => false,
) =>
  record({
    name,
    schema,
    store,
    take: () =>
      store.getState().shelf.filter((papers, at, all) => at === all.length - 1 || !isLarge(papers)),
    restore: (shelf) => store.setState({ shelf }),
  });

/** Stored, but not exported: an import has its own use for the shelf. */
export const SHELF_RECORDS: readonly StoredRecord[] = [
  shelfRecord(
    'courtyard-shelf',
    courtyardDesk,
    schemas.courtyardShelf,
    ({ draft, game }) =>
      Math.max(draft?.sheet.size ?? 0, game?.timeline.start.size ?? 0) > CONTEST_SIZE,
  ),
  shelfRecord('wheels-shelf', wheelsDesk, schemas.wheelsShelf),
];

const NO_ANSWERS: readonly (string | null)[] = [];

export const RECORDS: readonly StoredRecord[] = [
  record({
    name: 'settings',
    schema: schemas.settings,
    store: useSettings,
    take: useSettings.getState,
    restore: (settings) => useSettings.setState(settings),
  }),
  record({
    name: 'results',
    schema: schemas.results,
    store: useResults,
    take: useResults.getState,
    restore: addResults,
    merge: merged,
  }),
  deskRecord('courtyard', courtyardDesk, schemas.courtyard),
  deskRecord('wheels', wheelsDesk, schemas.wheels),
  record<{ source: string | Uint8Array | null; answers: readonly (string | null)[] }>({
    name: 'batch',
    schema: schemas.batch,
    store: useBatch,
    take() {
      const { source, answers, running } = useBatch.getState();
      return { source, answers: running ? NO_ANSWERS : answers };
    },
    restore({ source, answers }) {
      if (source === null) return;
      solver.ask(
        'saved-batch',
        'read',
        { source, expected: 'wheels' },
        {
          end(read) {
            if (!read.ok || read.value.puzzle !== 'wheels') return;
            const { batch } = read.value;
            putBatch({ source, batch, answers: answers.slice(0, batch.lines.length) });
          },
        },
      );
    },
  }),
];
