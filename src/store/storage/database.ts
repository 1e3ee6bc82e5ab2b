/**
 * IndexedDB, which unlike local storage holds the largest yard. A record's key is `ID#TAB#REVISION`,
 * so the keys alone tell what has changed, and who changed it.
 */
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { isDocument, preference, randomId, sameContent, withGamesOf } from '../model/records';
import type { SavedRecord } from '../model/records';
import { pack, type Format, type Packed } from './format';

export type Entry = readonly [key: string, value: unknown];

export interface Stored {
  readonly key: string;
  readonly record: SavedRecord;
}

/** One record to write or to delete. */
export interface Change {
  readonly id: string;
  readonly tab: string;
  /** Null to delete it. */
  readonly record: SavedRecord | null;
  /** The stored version that the change was made to. */
  readonly base: { readonly key: string; readonly updated: number } | null;
}

/** What the database holds after a change: the tab's version, another tab's, or both. */
export interface Outcome {
  readonly ours?: Stored;
  readonly theirs?: Stored;
}

/** Holds a random id, so that a database that was cleared can be told from one with deletions. */
export const IDENTITY_KEY = 'identity';

/** Under this prefix a closing tab leaves its last changes, since it has no time to settle them. */
export const PENDING = 'pending/';

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

const pendingKey = ({ tab, id }: Pick<Change, 'tab' | 'id'>) => `${PENDING}${tab}/${id}`;

const pendingSchema = v.object({
  data: v.unknown(),
  change: v.object({
    id: v.string(),
    tab: v.string(),
    base: v.nullable(v.object({ key: v.string(), updated: v.number() })),
  }),
});

const get = (store: IDBObjectStore, key: string) => promisifyRequest<unknown>(store.get(key));

/** What to write when another tab has stored a version meanwhile, and whether that one stays. */
function reconcile({ record: ours, base }: Change, theirs: SavedRecord) {
  // A game's clock changes it without changing `updated`.
  const [isOursNew, isTheirsNew] = [ours, theirs].map((each) => each?.updated !== base?.updated);
  if (!ours) return { record: null, keepsTheirs: isTheirsNew };
  if (ours.kind === 'history') return { record: withGamesOf(theirs, ours), keepsTheirs: false };
  const differ = isDocument(ours) && isDocument(theirs) && !sameContent(ours, theirs);
  // The copy's id begins with the original's, so that a view can find it after a reload.
  const copy = isOursNew && isTheirsNew && differ && { ...ours, id: ours.id + randomId(4) };
  const isPreferred = !copy && preference(ours, theirs) > 0;
  return { record: copy || (isPreferred ? ours : null), keepsTheirs: !isPreferred };
}

export function openDatabase(format: Format) {
  let connection: UseStore | undefined;
  let lastWrite: IDBTransaction | undefined;

  /** All or nothing. After a failure the next call connects afresh, unless the storage is only full. */
  async function transact<Result>(
    mode: IDBTransactionMode,
    use: (store: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result> {
    try {
      return await (connection ??= createStore('fewest', 'records'))(mode, async (store) => {
        const { transaction } = store;
        // Firefox and Safari set the transaction's error only once it has aborted.
        const ended = new Promise((resolve, reject) => {
          transaction.addEventListener('complete', resolve);
          transaction.addEventListener('abort', () => reject(transaction.error));
        });
        const [result] = await Promise.all([use(store), ended]);
        return result;
      });
    } catch (error) {
      if (!isFull(error)) connection = undefined;
      throw error;
    }
  }

  /** The version that another tab has stored since this change's base, if this release can read it. */
  async function theirsAmong(store: IDBObjectStore, keys: readonly string[]) {
    for (const key of keys) {
      const record = format.unpack(await get(store, key));
      if (typeof record === 'object') return { key, record };
    }
    return undefined;
  }

  /** Applies a change, and settles a conflict with another tab there and then. */
  async function settle(store: IDBObjectStore, change: Change): Promise<Outcome> {
    const { id, tab, base } = change;
    const revisions = store.getAllKeys(IDBKeyRange.bound(`${id}#`, `${id}$`));
    const keys = (await promisifyRequest(revisions)).map(String);
    const isOurs = (key: string) => key === base?.key || key.startsWith(`${id}#${tab}#`);
    // A history is merged with whatever is stored, since that may have other tabs' games in it.
    const others = change.record?.kind === 'history' ? keys : keys.filter((key) => !isOurs(key));
    const theirs = await theirsAmong(store, others);
    const { record, keepsTheirs } = theirs
      ? reconcile(change, theirs.record)
      : { record: change.record, keepsTheirs: false };

    const stored = record && { key: `${record.id}#${tab}#${randomId(6)}`, record };
    if (stored) store.put(pack(record), stored.key);
    const replaced = [...keys.filter(isOurs), base?.key, !keepsTheirs && theirs?.key];
    for (const key of [...replaced, pendingKey(change)]) if (key) store.delete(key);
    return { ours: stored ?? undefined, theirs: keepsTheirs ? theirs : undefined };
  }

  const identityIn = async (store: IDBObjectStore) =>
    (await get(store, IDENTITY_KEY)) as Packed | undefined;

  async function write(store: IDBObjectStore, change: Change) {
    lastWrite = store.transaction;
    const stored = await identityIn(store);
    // A deletion puts nothing, so that it works in a storage that is full.
    const identity = stored ?? (change.record ? pack(randomId()) : undefined);
    if (identity !== stored) store.put(identity, IDENTITY_KEY);
    return { identity: identity?.data, ...(await settle(store, change)) };
  }

  /** Deletes the keys, and puts an entry in their place if one is given. */
  const remove = (keys: readonly string[], entry?: Entry) =>
    transact('readwrite', (store) => {
      if (entry) store.put(entry[1], entry[0]);
      for (const key of keys) store.delete(key);
    });

  return {
    /** All keys, and the entries of the wanted ones, as they stood at one moment. */
    read: (isWanted: (key: string) => boolean) =>
      transact('readonly', async (store) => {
        const keys = (await promisifyRequest(store.getAllKeys())).map(String);
        const entry = async (key: string): Promise<Entry> => [key, await get(store, key)];
        const entries = Promise.all(keys.filter(isWanted).map(entry));
        return {
          identity: (await identityIn(store))?.data,
          keys: new Set(keys),
          entries: await entries,
        };
      }),

    async write(change: Change) {
      try {
        return await transact('readwrite', (store) => write(store, change));
      } catch (error) {
        // After this error Firefox gives the connection's next transaction over to freeing room,
        // and allows it only deletions. This one deletes a key that no record has.
        if (isFull(error) && change.record) await remove([PENDING]);
        throw error;
      }
    },

    /** A write that waits for a closing page's answers never ends, and would block what it leaves. */
    abortWrite(): void {
      try {
        lastWrite?.abort();
      } catch {
        // It is being committed, or has ended.
      }
    },

    /** It reads nothing, so it is complete even if the page closes at once. */
    leave: ({ record, ...change }: Change) =>
      transact('readwrite', (store) => {
        store.put({ ...pack(record), change }, pendingKey(change));
        store.transaction.commit();
      }),

    settlePending: (key: string) =>
      transact('readwrite', async (store) => {
        const pending = await get(store, key);
        if (pending === undefined) return;
        if (v.is(pendingSchema, pending)) {
          const record = pending.data === null ? null : format.unpack(pending);
          if (typeof record !== 'string') {
            await settle(store, { ...pending.change, record });
            return;
          }
        }
        // Under an ordinary key it is migrated, or set aside, like any other record.
        store.put(pending, key.slice(PENDING.length));
        store.delete(key);
      }),

    remove,
  };
}
