/** Saving, adding and deleting documents, within a stated bound. */
import type { Notices } from '../model/notices';
import { randomId } from '../randomId';
import { sameContent, type UserDocument } from '../model/records';
import {
  isDocument,
  preference,
  type RecordMap,
  type Records,
  type SavedRecord,
} from '../documents/recordStore';

export const MAX_DOCUMENTS = 300;
export const MAX_MEGABYTES = 150;

/** Newest first. */
export const documentsIn = (records: RecordMap): UserDocument[] =>
  [...records.values()].filter(isDocument).toSorted((a, b) => b.updated - a.updated);

const sizes = new WeakMap<object, number>();

/** Roughly. Documents and their parts never change, so each is measured once. */
function bytesIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 8;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const size =
    sizes.get(value) ?? Object.values(value).reduce<number>((sum, part) => sum + bytesIn(part), 0);
  sizes.set(value, size);
  return size;
}

const isMinor = (document: UserDocument): boolean =>
  document.kind === 'moves' || (document.kind === 'game' && document.won);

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

/** Takes them newest first. Finished games and moves made in Watch are worth least. */
const byWorth = (documents: readonly UserDocument[]): UserDocument[] =>
  documents.toSorted((a, b) => Number(isMinor(a)) - Number(isMinor(b)));

export function createDocuments(records: Records, notices: Notices) {
  const all = () => documentsIn(records.store.getState());

  function keepWithinBound(): void {
    const [newest, ...older] = all();
    const surplus = beyondBound([newest, ...byWorth(older)]);
    if (surplus.length === 0) return;
    records.change((map) => surplus.forEach(({ id }) => map.delete(id)));
    const documents = [...(notices.find('removed')?.documents ?? []), ...surplus];
    notices.show({
      topic: 'removed',
      tone: 'warning',
      text: (t) => t.recent.removed(documents.length, MAX_DOCUMENTS, MAX_MEGABYTES),
      documents,
    });
  }

  /** Returns the document as it is saved. */
  function save<Saved extends UserDocument>(document: Saved): Saved {
    // Later than all others even if the clock was set back, so that it is never the one to go.
    const updated = Math.max(Date.now(), (all().at(0)?.updated ?? 0) + 1);
    const saved = { ...document, updated };
    records.put(saved);
    keepWithinBound();
    return saved;
  }

  /** What is not here yet, with a new id for any document whose own is taken. */
  function newAmong(incoming: readonly SavedRecord[]): SavedRecord[] {
    const known = all();
    return incoming.flatMap((record): SavedRecord[] => {
      if (!isDocument(record)) return records.isBetterThanStored(record) ? [record] : [];
      if (known.some((other) => sameContent(other, record))) return [];
      const isTaken = known.some(({ id }) => id === record.id);
      const document = isTaken ? { ...record, id: randomId() } : record;
      known.push(document);
      return [document];
    });
  }

  function put(added: readonly SavedRecord[]): void {
    records.change((map) => {
      for (const record of added) {
        // Version 1 can give the same fact more than once.
        if (preference(record, map.get(record.id) ?? record) >= 0) map.set(record.id, record);
      }
    });
    keepWithinBound();
  }

  /** Removes nothing that is here, and counts the documents that had to be left out instead. */
  function addWhatFits(incoming: readonly SavedRecord[]) {
    const fresh = newAmong(incoming);
    const newestFirst = fresh.filter(isDocument).toSorted((a, b) => b.updated - a.updated);
    const surplus = new Set<SavedRecord>(beyondBound([...all(), ...byWorth(newestFirst)]));
    const added = fresh.filter((record) => !surplus.has(record));
    put(added);
    return { added, leftOut: surplus.size };
  }

  return {
    all,
    save,
    addWhatFits,
    /** Adds what is not here yet, and replaces no document. */
    add: (incoming: readonly SavedRecord[]): void => put(newAmong(incoming)),
    remove: ({ id }: UserDocument): void => records.change((map) => map.delete(id)),
    /** Saves the document, unless an equal one is saved already. Returns whichever it is. */
    saveOnce<Saved extends UserDocument>(document: Saved): Saved {
      const twin = all().find((other) => sameContent(other, document));
      return save({ ...document, id: twin?.id ?? document.id });
    },
  };
}
