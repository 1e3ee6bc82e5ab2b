/** IndexedDB, which unlike local storage holds the largest yard. */
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

export type Entry = readonly [key: string, value: unknown];

export function openDatabase() {
  let connection: UseStore | undefined;

  /** After any failure the next call connects afresh, since the connection may have been lost. */
  const transact: UseStore = async (mode, use) => {
    try {
      return await (connection ??= createStore('fewest', 'records'))(mode, use);
    } catch (error) {
      connection = undefined;
      throw error;
    }
  };

  return {
    /** All keys, and the entries of the wanted ones, as they stood at one moment. */
    read: (isWanted: (key: string) => boolean) =>
      transact('readonly', async (store) => {
        const keys = (await promisifyRequest(store.getAllKeys())).map(String);
        const entry = async (key: string): Promise<Entry> => [
          key,
          await promisifyRequest<unknown>(store.get(key)),
        ];
        return {
          keys: new Set(keys),
          entries: await Promise.all(keys.filter(isWanted).map(entry)),
        };
      }),

    /** All or nothing. It reads nothing, so it is complete even if the page closes at once. */
    write: (entries: readonly Entry[], deleted: readonly string[]) =>
      transact('readwrite', (store) => {
        for (const [key, value] of entries) store.put(value, key);
        for (const key of deleted) store.delete(key);
        store.transaction.commit();
        return promisifyRequest(store.transaction);
      }),
  };
}
