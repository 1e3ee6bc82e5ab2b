import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { clear, createStore, entries, setMany } from 'idb-keyval';
import { vi } from 'vitest';

/** Installs an empty IndexedDB that notes what is written to it, and can be made to fail. */
export function installDatabase() {
  const factory = new IDBFactory();
  const connections = [];
  let underWay = 0;

  const database = {
    /** Every value that was put, in order. */
    written: [],
    /** While this is an error, every new transaction throws it. */
    failure: null,
    /** A put of a value for which this is true aborts its transaction, as in a full storage. */
    refuses: (_value) => false,
    isBusy: () => underWay > 0,
    closeConnections: () => connections.splice(0).forEach((each) => each.close()),
    read: async () => Object.fromEntries(await entries(createStore('fewest', 'records'))),
    clear: () => clear(createStore('fewest', 'records')),
    write: (stored) => setMany(Object.entries(stored), createStore('fewest', 'records')),
  };

  function count(target, ...ends) {
    underWay++;
    for (const end of ends) target.addEventListener(end, () => underWay--);
    return target;
  }

  function watch(connection) {
    connections.push(connection);
    const begin = connection.transaction.bind(connection);
    connection.transaction = (name, mode) => {
      if (database.failure) throw database.failure;
      const transaction = count(begin(name, mode), 'complete', 'abort');
      const store = transaction.objectStore(name);
      const put = store.put.bind(store);
      store.put = (value, key) => {
        const request = put(value, key);
        if (!database.refuses(value)) database.written.push(value);
        else request.addEventListener('success', () => transaction._abort('QuotaExceededError'));
        return request;
      };
      return transaction;
    };
  }

  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
  vi.stubGlobal('indexedDB', {
    open(name) {
      const request = count(factory.open(name), 'success', 'error');
      request.addEventListener('success', () => watch(request.result));
      return request;
    },
  });
  return database;
}
