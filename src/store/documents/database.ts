/** Keeps the records in IndexedDB, which unlike local storage holds the largest yard. */
import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import { dismiss, notify } from '../app/notices';
import { isNewer, RECORDS, SHELF_RECORDS, type Flaw, type StoredRecord } from './records';

const KEPT = [...RECORDS, ...SHELF_RECORDS];

const ASIDE = 'aside/';

/** A database that has not answered by now may never; the app starts without it. */
const PATIENCE_MS = 5000;

const MIN_PAUSE_MS = 50;

let database: UseStore | undefined;

const cannotSave = () =>
  notify({ topic: 'saving', tone: 'error', text: (t) => t.shell.cannotSave });

function setAside(store: IDBObjectStore, name: string, stored: unknown, flaw: Flaw): void {
  store.put(stored, `${ASIDE}${name}/${new Date().toISOString()}`);

  notify({ topic: 'aside', tone: 'warning', text: (t) => t.shell.setAside[flaw] });
}

/**
 * Reads a record inside a transaction, so that no other tab can slip in between. What cannot be
 * opened is moved aside in that same transaction, before anything can be written over it.
 */
function inspect(store: IDBObjectStore, record: StoredRecord, then: (stored: unknown) => void) {
  const request = store.get(record.name);
  request.addEventListener('success', () => {
    const stored: unknown = request.result;
    const opened = stored === undefined ? null : record.open(stored);
    if (typeof opened === 'string') {
      setAside(store, record.name, stored, opened);
      store.delete(record.name);
    } else opened?.(false);
    then(stored);
  });
}

async function write(transact: UseStore, record: StoredRecord): Promise<void> {
  const overwritten = await transact('readwrite', async (store): Promise<unknown> => {
    if (record.shared) {
      inspect(store, record, (stored) => store.put(record.pack(stored), record.name));
      return promisifyRequest(store.transaction);
    }
    const before = store.get(record.name);
    store.put(record.pack(), record.name);
    // Left to itself, a transaction waits for a task that a closing page never runs.
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return before.result;
  });
  // A tab that runs a newer version may have saved since this one started.
  if (!isNewer(overwritten)) return;
  await transact('readwrite', (store) => setAside(store, record.name, overwritten, 'newer'));
}

/** Saves at once, then pauses in proportion to how long that took, so a huge yard stays smooth. */
function keepSaved(transact: UseStore, record: StoredRecord): void {
  let dirty = false;
  let pausing = false;
  let failed = false;

  async function save(): Promise<void> {
    if (!dirty) return;
    [dirty, pausing] = [false, true];
    const started = performance.now();
    try {
      await write(transact, record);
      if (failed) dismiss('saving');
      failed = false;
    } catch {
      if (!failed) cannotSave();
      failed = true;
    }
    const pause = Math.max(MIN_PAUSE_MS, 10 * (performance.now() - started));
    setTimeout(
      () => {
        pausing = false;
        void save();
      },
      Math.min(pause, 3000),
    );
  }

  const flush = () => void save();
  record.onChange(() => {
    dirty = true;
    if (!pausing || record.shared || document.hidden) flush();
  });
  for (const leaving of ['beforeunload', 'pagehide']) addEventListener(leaving, flush);
  document.addEventListener('visibilitychange', flush);
}

/** If the stored data cannot even be read, nothing is written either: it may still be there. */
export async function restoreAndKeepSaved(): Promise<void> {
  let tooLate = false;
  try {
    const transact = createStore('fewest', 'records');
    const restored = transact('readwrite', (store) => {
      if (!tooLate) for (const record of KEPT) inspect(store, record, () => {});
      return promisifyRequest(store.transaction);
    });
    await Promise.race([restored, new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
    database = transact;
    for (const record of KEPT) keepSaved(transact, record);
  } catch {
    tooLate = true;
    cannotSave();
  }
}

/** What was set aside, by its key, so that an export can carry it. */
export async function recordsSetAside(): Promise<Record<string, unknown>> {
  const all = database ? await entries<string, unknown>(database).catch(() => []) : [];
  return Object.fromEntries(all.filter(([key]) => key.startsWith(ASIDE)));
}
