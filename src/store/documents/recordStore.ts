/** Everything that is saved, by id, as this tab knows it. saving.ts keeps the database in step. */
import { createStore } from 'zustand/vanilla';
import type { SettingRecord } from '../model/settings';
import { HELPS, type HelpRecord } from '../game/helpUsed';
import type { ExerciseRecord } from '../controller/learn';
import { bestFirst, type ResultRecord } from '../model/results';
import type { ViewRecord } from '../controller/view';
import type { UserDocument } from '../model/records';

/** Unlike a document, a fact has one right value, so two versions of it merge. */
export type Fact = SettingRecord | ResultRecord | HelpRecord | ExerciseRecord | ViewRecord;

export type SavedRecord = UserDocument | Fact;

export type RecordMap = ReadonlyMap<string, SavedRecord>;

const DOCUMENT_KINDS: readonly SavedRecord['kind'][] = ['draft', 'game', 'moves', 'list', 'check'];

export const isDocument = (record: SavedRecord): record is UserDocument =>
  DOCUMENT_KINDS.includes(record.kind);

/** Above 0 if `a` is the one to keep of two records with one id, and 0 if either will do. */
export function preference(a: SavedRecord, b: SavedRecord): number {
  if (a.kind === 'result' && b.kind === 'result') return bestFirst(b, a);
  if (a.kind === 'help' && b.kind === 'help') return HELPS.indexOf(a.help) - HELPS.indexOf(b.help);
  return a.updated - b.updated;
}

export function createRecords() {
  const store = createStore<RecordMap>(() => new Map());

  function change(edit: (records: Map<string, SavedRecord>) => void): void {
    const records = new Map(store.getState());
    edit(records);
    store.setState(records, true);
  }

  const get = (id: string) => store.getState().get(id);
  const put = (record: SavedRecord) => change((records) => records.set(record.id, record));

  function isBetterThanStored(fact: Fact): boolean {
    const known = get(fact.id);
    return !known || preference(fact, known) > 0;
  }

  return {
    store,
    change,
    get,
    put,
    isBetterThanStored,
    merge(fact: Fact): void {
      if (isBetterThanStored(fact)) put(fact);
    },
  };
}

export type Records = ReturnType<typeof createRecords>;
