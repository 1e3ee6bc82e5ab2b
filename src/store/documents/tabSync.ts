/**
 * Which key of the database holds each record of this tab.
 *
 * No key is ever overwritten: a changed record gets a new key, and its old one is deleted. So if two
 * tabs change one record at once, both versions survive. A fact then keeps the better version, and
 * a document gets a copy.
 */
import { randomId } from '../randomId';
import type { Entry } from '../storage/database';
import { sameContent } from '../model/records';
import { packRecord } from '../storage/format';
import { isDocument, preference, type RecordMap, type SavedRecord } from './recordStore';

export interface Stored {
  readonly key: string;
  readonly record: SavedRecord;
}

export function createTabSync() {
  const byId = new Map<string, Stored>();
  /** Keys that the next write deletes. */
  const obsolete = new Set<string>();

  function release(id: string): void {
    const old = byId.get(id);
    if (old) obsolete.add(old.key);
    byId.delete(id);
  }

  function adopt(records: Map<string, SavedRecord>, stored: Stored): void {
    release(stored.record.id);
    byId.set(stored.record.id, stored);
    records.set(stored.record.id, stored.record);
  }

  function receive(records: Map<string, SavedRecord>, { key, record }: Stored): void {
    const ours = records.get(record.id);
    if (!ours) return adopt(records, { key, record });
    if (isDocument(ours) && isDocument(record) && !sameContent(ours, record)) {
      return adopt(records, { key, record: { ...record, id: key } });
    }
    // Every tab must choose the same one, or each would delete the other's.
    const ourKey = byId.get(ours.id)?.key ?? '';
    if ((preference(record, ours) || (key > ourKey ? 1 : -1)) > 0) adopt(records, { key, record });
    else obsolete.add(key);
  }

  return {
    discard: (key: string) => void obsolete.add(key),

    /** What must be written for the database to hold these records. It is taken as written. */
    beginWrite(records: RecordMap) {
      for (const [id, { record }] of byId) if (records.get(id) !== record) release(id);
      const fresh = [...records.values()]
        .filter(({ id }) => !byId.has(id))
        .map((record) => ({ key: `${record.kind}/${randomId()}`, record }));
      for (const stored of fresh) byId.set(stored.record.id, stored);
      const deleted = [...obsolete];
      obsolete.clear();
      return {
        entries: fresh.map(({ key, record }): Entry => [key, packRecord(record)]),
        deleted,
        failed(): void {
          for (const key of deleted) obsolete.add(key);
          for (const { key, record } of fresh) {
            if (byId.get(record.id)?.key === key) byId.delete(record.id);
          }
        },
      };
    },

    /** Notes what is known before a read, since this tab may write while it waits for the result. */
    beginRead() {
      const before = [...byId.values()];
      const known = new Set([...obsolete, ...before.map(({ key }) => key)]);
      return {
        isKnown: (key: string) => known.has(key),
        /** Brings the records up to date with the keys that exist, and the records that are new. */
        apply(records: Map<string, SavedRecord>, keys: Set<string>, fresh: readonly Stored[]) {
          for (const stored of before) {
            const { id } = stored.record;
            if (keys.has(stored.key) || byId.get(id) !== stored) continue;
            byId.delete(id);
            if (records.get(id) === stored.record) records.delete(id);
          }
          for (const stored of fresh) receive(records, stored);
        },
      };
    },
  };
}
