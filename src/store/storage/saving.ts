/** Writes each change of the records to the database, and reads what other tabs have written. */
import type { SharedStores } from '../controller/shared';
import { subscribe } from '../subscribe';
import { openDatabase, type Entry } from './database';
import { isVersion1, unpackRecord, type Flaw } from './format';
import { isDocument } from '../documents/recordStore';
import { createTabSync, type Stored } from '../documents/tabSync';

/** Damaged records are moved under this prefix, and go into exports untouched. */
export const ASIDE = 'aside/';

/** A database that has not answered by now may never, so the app starts without it. */
const FIRST_READ_MS = 5000;

export async function keepSaved(shared: SharedStores, signal: AbortSignal): Promise<void> {
  const { records, documents, notices } = shared;
  const { window } = shared.host;
  const database = openDatabase();
  const tabSync = createTabSync();
  const otherTabs = new window.BroadcastChannel('fewest');
  /** Keys that this version cannot open, and leaves where they are. */
  const skipped = new Set<string>();
  let [hasConnected, hasAskedToPersist, writesUnderWay] = [false, false, 0];
  let lastRead = Promise.resolve();

  function report(error?: unknown): void {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    const otherwise = hasConnected ? 'lost' : 'blocked';
    const cause = isFull ? 'full' : otherwise;
    notices.show({
      topic: 'saving',
      tone: 'error',
      text: (t) => t.shell.cannotSave[cause],
      action: {
        label: (t) => t.shell.dialogs.settings,
        run: () => shared.page.setState({ dialog: 'settings' }),
      },
    });
  }

  function askToPersist(): void {
    // Some browsers ask the person, so it waits until there is something of theirs to keep.
    if (hasAskedToPersist || ![...records.store.getState().values()].some(isDocument)) return;
    hasAskedToPersist = true;
    void window.navigator.storage?.persist();
  }

  async function write(mayRetry = true): Promise<void> {
    const { entries, deleted, failed } = tabSync.beginWrite(records.store.getState());
    if (entries.length + deleted.length === 0) return;
    writesUnderWay++;
    try {
      await database.write(entries, deleted);
    } catch (error) {
      failed();
      return mayRetry ? write(false) : report(error);
    } finally {
      writesUnderWay--;
    }
    if (signal.aborted) return;
    hasConnected = true;
    notices.dismiss('saving');
    otherTabs.postMessage(null);
    askToPersist();
    writeWhenIdle();
  }

  /** One write at a time, so that a run of changes to a large yard is not queued up one by one. */
  function writeWhenIdle(): void {
    if (writesUnderWay === 0) void write();
  }

  async function setAside([key, value]: Entry, flaw: Flaw): Promise<void> {
    skipped.add(key);
    notices.show({ topic: 'unreadable', tone: 'warning', text: (t) => t.shell.unreadable[flaw] });
    // What a newer version wrote stays in place for that version.
    if (flaw === 'newer') return;
    await database.write([[`${ASIDE}${key}/${new Date().toISOString()}`, value]], [key]);
  }

  async function migrate(old: ReadonlyMap<string, unknown>): Promise<void> {
    const migrated = (await import('./migration')).migrate(old);
    for (const key of migrated.damaged) {
      await setAside([key, { version: 1, data: old.get(key) }], 'damaged');
    }
    // The old keys go in the same transaction that writes what was made of them.
    for (const key of old.keys()) tabSync.discard(key);
    documents.add(migrated.records);
  }

  async function readOnce(): Promise<void> {
    const { isKnown, apply } = tabSync.beginRead();
    const { keys, entries } = await database.read(
      (key) => !isKnown(key) && !skipped.has(key) && !key.startsWith(ASIDE),
    );
    hasConnected = true;
    const fresh: Stored[] = [];
    const flawed: [Entry, Flaw][] = [];
    const old = new Map<string, unknown>();
    for (const [key, value] of entries) {
      const record = unpackRecord(value);
      if (isVersion1(value)) old.set(key, value.data);
      else if (typeof record === 'string') flawed.push([[key, value], record]);
      else fresh.push({ key, record });
    }
    records.change((map) => apply(map, keys, fresh));
    for (const [entry, flaw] of flawed) await setAside(entry, flaw);
    if (old.size > 0) await migrate(old);
  }

  const read = () => (lastRead = lastRead.then(readOnce).catch(report));

  subscribe(records.store, signal, writeWhenIdle);
  otherTabs.addEventListener('message', () => void read(), { signal });
  signal.addEventListener('abort', () => otherTabs.close());
  // Listeners that save something on leaving capture these events, and so come before this one.
  const writeNow = () => void write();
  for (const leaving of ['beforeunload', 'pagehide']) {
    window.addEventListener(leaving, writeNow, { signal });
  }
  window.addEventListener(
    'visibilitychange',
    // A tab that the browser has frozen hears no messages, so it catches up when it is shown.
    () => (window.document.hidden ? writeNow() : void read()),
    { signal },
  );

  await new Promise<void>((resolve) => {
    const timer = setTimeout(() => resolve(report()), FIRST_READ_MS);
    void read().then(() => resolve(clearTimeout(timer)));
  });
}
