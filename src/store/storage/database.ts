/**
 * IndexedDB, which unlike local storage holds the largest yard. A record's key is `ID#TAB#REVISION`,
 * so the keys alone tell what has changed, and who changed it.
 */
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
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

/** Holds a random name, so that a database that was cleared can be told from one with deletions. */
export const NAME_KEY = 'name';

/** Under this prefix a closing tab leaves its last changes, since it has no time to settle them. */
export const PENDING = 'pending/';

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

const pendingKey = ({ tab, id }: Change) => `${PENDING}${tab}/${id}`;

const get = (store: IDBObjectStore, key: string) => promisifyRequest<unknown>(store.get(key));

/** Which to keep, of a change and of what another tab has stored meanwhile. */
function choose({ record: ours, base }: Change, theirs: SavedRecord): 'ours' | 'theirs' | 'both' {
  // A game's clock changes it without changing `updated`.
  const isTheirsNew = theirs.updated !== base?.updated;
  if (!ours) return isTheirsNew ? 'theirs' : 'ours';
  const isOursNew = ours.updated !== base?.updated;
  const areBothNew = isOursNew && isTheirsNew;
  if (areBothNew && isDocument(ours) && isDocument(theirs) && !sameContent(ours, theirs)) {
    return 'both';
  }
  return preference(ours, theirs) > 0 ? 'ours' : 'theirs';
}

export function openDatabase(format: Format) {
  let connection: UseStore | undefined;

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

  /** Applies a change, and settles a conflict with another tab there and then. */
  async function settle(store: IDBObjectStore, change: Change): Promise<Outcome> {
    const { id, tab, record, base } = change;
    store.delete(pendingKey(change));
    const revisions = store.getAllKeys(IDBKeyRange.bound(`${id}#`, `${id}$`));
    const key = (await promisifyRequest(revisions)).map(String).at(0);
    if (key && record?.kind === 'history') {
      const held = format.unpack(await get(store, key));
      const merged = withGamesOf(typeof held === 'object' ? held : undefined, record);
      const stored = { key: `${id}#${tab}#${randomId(6)}`, record: merged };
      store.put(pack(merged), stored.key);
      store.delete(key);
      return merged === record ? { ours: stored } : { theirs: stored };
    }
    const isTheirs = key !== undefined && key !== base?.key && !key.startsWith(`${id}#${tab}#`);
    const other = isTheirs && format.unpack(await get(store, key));
    const theirs = key && typeof other === 'object' ? { key, record: other } : undefined;
    const kept = theirs ? choose(change, theirs.record) : 'ours';

    // The copy's id begins with the original's, so that a view can find it after a reload.
    const ours = record && kept === 'both' ? { ...record, id: id + randomId(4) } : record;
    const stored = ours && { key: `${ours.id}#${tab}#${randomId(6)}`, record: ours };
    if (stored && kept !== 'theirs') store.put(pack(ours), stored.key);
    if (key && kept === 'ours') store.delete(key);
    if (base) store.delete(base.key);
    if (kept === 'theirs') return { theirs };
    return { ours: stored ?? undefined, theirs: kept === 'both' ? theirs : undefined };
  }

  const nameIn = async (store: IDBObjectStore) =>
    (await get(store, NAME_KEY)) as Packed | undefined;

  async function write(store: IDBObjectStore, change: Change) {
    const stored = await nameIn(store);
    // A deletion puts nothing, so that it works in a storage that is full.
    const name = stored ?? (change.record ? pack(randomId()) : undefined);
    if (name !== stored) store.put(name, NAME_KEY);
    return { name: name?.data, ...(await settle(store, change)) };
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
        return { name: (await nameIn(store))?.data, keys: new Set(keys), entries: await entries };
      }),

    async write(change: Change) {
      try {
        return await transact('readwrite', (store) => write(store, change));
      } catch (error) {
        // After this error Firefox gives the connection's next transaction over to freeing room,
        // and allows it only deletions.
        if (isFull(error) && change.record) await remove([pendingKey(change)]);
        throw error;
      }
    },

    /** It reads nothing, so it is complete even if the page closes at once. */
    leave: (change: Change) =>
      transact('readwrite', (store) => {
        store.put(pack(change), pendingKey(change));
        store.transaction.commit();
      }),

    settlePending: (key: string) =>
      transact('readwrite', async (store) => {
        const pending = (await get(store, key)) as { data: Change } | undefined;
        if (pending) await settle(store, pending.data);
      }),

    remove,
  };
}
