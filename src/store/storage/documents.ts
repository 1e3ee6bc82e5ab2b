/** The records as this tab knows them, with its documents kept within a stated bound. */
import type { StoreApi } from 'zustand/vanilla';
import type { Notices } from '../model/notices';
import {
  bytesIn,
  documentsIn,
  isDocument,
  preference,
  randomId,
  withGamesOf,
} from '../model/records';
import { sameContent, type RecordMap, type SavedRecord, type UserDocument } from '../model/records';
import { continues } from '../model/timeline';

export const MAX_DOCUMENTS = 300;
export const MAX_MEGABYTES = 150;

const isMinor = (document: UserDocument): boolean =>
  document.kind === 'moves' || (document.kind === 'game' && document.won);

/** Takes them newest first. Finished games and moves made in Watch are worth least. */
const byWorth = (documents: readonly UserDocument[]): UserDocument[] =>
  documents.toSorted((a, b) => Number(isMinor(a)) - Number(isMinor(b)));

/** Those for which there is no room, if they are taken in this order. The first always has room. */
function beyondBound([first, ...others]: readonly UserDocument[]): UserDocument[] {
  let [count, bytes] = [1, bytesIn(first)];
  return others.filter((document) => {
    if (count === MAX_DOCUMENTS || bytes + bytesIn(document) > MAX_MEGABYTES * 1e6) return true;
    count++;
    bytes += bytesIn(document);
    return false;
  });
}

/** Whether the first document has all that was made in the second. */
const covers = (a: UserDocument, b: UserDocument): boolean =>
  'timeline' in a && 'timeline' in b ? continues(a.timeline, b.timeline) : sameContent(a, b);

/** Adds a record from elsewhere and loses nothing. Returns it as added, or null if it is not new. */
export function addTo(records: Map<string, SavedRecord>, record: SavedRecord): SavedRecord | null {
  const known = records.get(record.id);
  let added = known && preference(record, known) <= 0 ? null : record;
  if (record.kind === 'history') {
    const merged = withGamesOf(record, known?.kind === 'history' ? known : record);
    added = merged === known ? null : merged;
  }
  if (known && isDocument(known) && isDocument(record)) {
    const isHere =
      covers(known, record) || documentsIn(records).some((d) => sameContent(d, record));
    if (isHere) added = null;
    else if (!added || !covers(record, known)) added = { ...record, id: randomId() };
  }
  if (added) records.set(added.id, added);
  return added;
}

/** Later than every document even if the clock was set back, so that a change is always the newest. */
export function timeOfChange(records: RecordMap): number {
  let time = Date.now();
  for (const each of records.values())
    if (isDocument(each)) time = Math.max(time, each.updated + 1);
  return time;
}

/** `write` takes every change to the database. */
export function createRecords(store: StoreApi<RecordMap>, notices: Notices, write: () => void) {
  const all = store.getState;

  function change(edit: (records: Map<string, SavedRecord>) => void): void {
    const records = new Map(all());
    edit(records);
    store.setState(records, true);
    write();
  }

  function keepWithinBound(): void {
    const [newest, ...older] = documentsIn(all());
    const surplus = beyondBound([newest, ...byWorth(older)]);
    if (surplus.length === 0) return;
    change((records) => surplus.forEach(({ id }) => records.delete(id)));
    // The ladder would raise the notice at every game, and Progress keeps those games' results.
    const told = surplus.filter((each) => !(each.kind === 'game' && each.won && each.ladder));
    if (told.length === 0) return;
    const documents = [...(notices.find('removed')?.documents ?? []), ...told];
    notices.show({
      topic: 'removed',
      tone: 'warning',
      text: (t) => t.recent.removed(documents.length, MAX_DOCUMENTS, MAX_MEGABYTES),
      documents,
    });
  }

  function put(...saved: readonly SavedRecord[]): void {
    if (saved.length === 0) return;
    change((records) => saved.forEach((record) => records.set(record.id, record)));
    if (saved.some(isDocument)) keepWithinBound();
  }

  /** Removes nothing that is here, and counts the documents that had to be left out instead. */
  function addWhatFits(incoming: readonly SavedRecord[]) {
    const merged = new Map(all());
    const fresh = incoming.flatMap((record) => addTo(merged, record) ?? []);
    const unknown = fresh.filter(isDocument).filter(({ id }) => !all().has(id));
    const newestFirst = byWorth(unknown.toSorted((a, b) => b.updated - a.updated));
    const surplus = new Set<SavedRecord>(beyondBound([...documentsIn(all()), ...newestFirst]));
    const added = fresh.filter((record) => !surplus.has(record));
    put(...added);
    return { added, leftOut: surplus.size };
  }

  return {
    store,
    all,
    put,
    addWhatFits,
    get: (id: string) => all().get(id),
    remove: (id: string): void => change((records) => records.delete(id)),
    /** Returns the document as it is saved. */
    save<Saved extends UserDocument>(document: Saved): Saved {
      const saved = { ...document, updated: timeOfChange(all()) };
      put(saved);
      return saved;
    },
  };
}

export type Records = ReturnType<typeof createRecords>;
