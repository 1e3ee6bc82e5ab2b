/** Keeps this tab's records and the database in step, with one read or write at a time. */
import * as v from 'valibot';
import type { StoreApi } from 'zustand/vanilla';
import type { Host } from '../model/host';
import type { Notices } from '../model/notices';
import { isDocument, randomId } from '../model/records';
import type { Flaw, RecordMap, SavedRecord } from '../model/records';
import { isFull, IDENTITY_KEY, openDatabase, PENDING } from './database';
import type { Change, Entry, Outcome, Stored } from './database';
import { addTo } from './documents';
import { isOlder, type Format, type Packed } from './format';

/** Damaged records are moved under this prefix, and go into exports untouched. */
const ASIDE = 'aside/';

/** A database that has not answered by now may never, so the app starts without it. */
const FIRST_READ_MS = 5000;

/** Chromium frees a deleted record's room some seconds later, so a failed write is tried again. */
const pauseAfter = (retries: number): number => Math.min(1000 * 2 ** retries, 15_000);

/** This tab's version of a document got another id, since another tab changed it at the same time. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
}

interface Parts {
  readonly store: StoreApi<RecordMap>;
  readonly format: Format;
  readonly host: Host;
  readonly notices: Notices;
  /** Called after another tab's work has changed the records. */
  followRecords(renaming?: Renaming): void;
  openSettings(): void;
}

export function createSaving({ store, format, host: { window }, notices, ...app }: Parts) {
  const database = openDatabase(format);
  const tab = randomId(8);
  /** What the database held for each id when this tab last looked. */
  const known = new Map<string, Stored & { readonly mustBeWritten?: boolean }>();
  /** Keys that are not read again. */
  const skipped = new Set<string>();
  /** Keys of earlier versions, each with the ids of the records that must be written before it goes. */
  const outdated = new Map<string, string[]>();
  let [hasConnected, hasAskedToPersist, isWriteQueued] = [false, false, false];
  let lastIdentity: unknown;
  let otherTabs: BroadcastChannel | undefined;
  let queue = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;

  function report(error?: unknown): void {
    const otherwise = hasConnected ? 'lost' : 'blocked';
    notices.show({
      topic: 'saving',
      tone: 'error',
      text: (t) => t.shell.cannotSave[isFull(error) ? 'full' : otherwise],
      action: { label: (t) => t.shell.dialogs.settings, run: app.openSettings },
    });
  }

  const inTurn = (task: () => Promise<void>) => (queue = queue.then(task).catch(report));

  /** Null if the database has the record as this tab does. */
  function changeOf(id: string): Change | null {
    const [record, stored] = [store.getState().get(id) ?? null, known.get(id)];
    if (record === (stored?.record ?? null) && !stored?.mustBeWritten) return null;
    const base = stored ? { key: stored.key, updated: stored.record.updated } : null;
    return { id, tab, record, base };
  }

  /** Deletions come first, since they make room. */
  function unwritten(): string[] {
    const records = store.getState();
    const deleted = [...known.keys()].filter((id) => !records.has(id));
    return [...deleted, ...records.keys()].filter((id) => changeOf(id));
  }

  const isSound = ({ record }: Change) => !record || v.is(format.record, record);

  /** If the browser has cleared the database, all that this tab has is written again. */
  function noteIdentity(identity: unknown): void {
    hasConnected = true;
    if (lastIdentity !== undefined && identity !== lastIdentity) {
      for (const [id, stored] of known) known.set(id, { ...stored, mustBeWritten: true });
      write();
    }
    lastIdentity = identity;
  }

  function noteOutcome({ id, record }: Change, { ours, theirs }: Outcome): void {
    const latest = store.getState().get(id) ?? null;
    const copy = theirs && ours;
    const stored = theirs ?? ours;
    if (!stored) return void known.delete(id);
    if (stored.record === record) return void known.set(id, stored);
    // A record that has changed again is settled by its next write.
    if (!copy && latest !== record) return;
    known.set(id, stored);
    const records = new Map(store.getState()).set(id, stored.record);
    if (copy) known.set(copy.record.id, copy);
    const to = copy?.record.id;
    if (to && latest) records.set(to, latest === record ? copy.record : { ...latest, id: to });
    store.setState(records, true);
    app.followRecords(to ? { from: id, to } : undefined);
  }

  async function writeRecord(id: string): Promise<void> {
    const change = changeOf(id);
    if (!change) return;
    if (!isSound(change)) throw new TypeError(`Not a sound record: ${id}`);
    const { identity, ...outcome } = await database.write(change);
    noteIdentity(identity);
    noteOutcome(change, outcome);
    // Some browsers ask the person, so it waits until there is something of theirs to keep.
    if (hasAskedToPersist || !change.record || !isDocument(change.record)) return;
    hasAskedToPersist = true;
    void window.navigator.storage?.persist();
  }

  /** Each record has a transaction of its own, so that one that fails stops no other. */
  async function writeChanges(retries: number): Promise<void> {
    isWriteQueued = false;
    clearTimeout(retry);
    const [ids, errors] = [unwritten(), new Array<unknown>()];
    for (const id of ids) {
      // If the connection was lost, the second try has a new one.
      await writeRecord(id)
        .catch((error) => (isFull(error) ? Promise.reject(error) : writeRecord(id)))
        .catch((error) => errors.push(error));
    }
    if (errors.length < ids.length) otherTabs?.postMessage(null);
    const done = [...outdated.keys()].filter((key) => !outdated.get(key)?.some(changeOf));
    if (done.length > 0) await database.remove(done);
    for (const key of done) outdated.delete(key);
    if (errors.length > 0) retryLater(errors[0], retries);
    else if (ids.length > 0) notices.dismiss('saving');
  }

  /** Only the first failure is reported, so that a notice that was closed stays closed. */
  function retryLater(error: unknown, retries: number): void {
    if (retries === 0) report(error);
    retry = setTimeout(write, pauseAfter(retries), retries + 1);
  }

  function write(retries = 0): void {
    if (otherTabs && !isWriteQueued) void inTurn(() => writeChanges(retries));
    isWriteQueued = otherTabs !== undefined;
  }

  async function setAside([key, value]: Entry, flaw: Flaw): Promise<void> {
    skipped.add(key);
    notices.show({ topic: 'unreadable', tone: 'warning', text: (t) => t.shell.unreadable[flaw] });
    // What a newer version wrote stays in place for that version.
    if (flaw === 'newer') return;
    const aside = `${ASIDE}${key}/${new Date().toISOString()}`;
    await database.remove([key], [aside, value]).catch(report);
  }

  /** An old key goes only when what was made of it is written. */
  async function migrate(old: ReadonlyMap<string, Packed>): Promise<void> {
    const migrated = (await import('./migration')).migrate(format, old);
    const records = new Map(store.getState());
    for (const [key, made] of migrated) {
      skipped.add(key);
      const added = (made ?? []).flatMap((each) => addTo(records, each) ?? []);
      if (made)
        outdated.set(
          key,
          added.map(({ id }) => id),
        );
    }
    store.setState(records, true);
    for (const [key, made] of migrated) if (!made) await setAside([key, old.get(key)], 'damaged');
  }

  /** Takes other tabs' versions and deletions, except of records that this tab has yet to write. */
  function receive(fresh: readonly Stored[], keys: ReadonlySet<string>): void {
    const waiting = new Set(unwritten());
    const records = new Map<string, SavedRecord>(store.getState());
    for (const [id, { key }] of known) {
      if (keys.has(key) || waiting.has(id)) continue;
      known.delete(id);
      records.delete(id);
    }
    for (const stored of fresh.filter(({ record }) => !waiting.has(record.id))) {
      known.set(stored.record.id, stored);
      records.set(stored.record.id, stored.record);
    }
    store.setState(records, true);
  }

  async function readChanges(): Promise<void> {
    const seen = new Set([
      IDENTITY_KEY,
      ...skipped,
      ...Array.from(known.values(), ({ key }) => key),
    ]);
    const isWanted = (key: string) =>
      !seen.has(key) && !key.startsWith(ASIDE) && !key.startsWith(PENDING);
    let contents = await database.read(isWanted);
    const pending = [...contents.keys].filter((key) => key.startsWith(PENDING));
    for (const key of pending) await database.settlePending(key).catch(report);
    if (pending.length > 0) contents = await database.read(isWanted);
    noteIdentity(contents.identity);

    const [fresh, old] = [new Array<Stored>(), new Map<string, Packed>()];
    for (const [key, value] of contents.entries) {
      const record = format.unpack(value);
      if (isOlder(value)) old.set(key, value);
      else if (typeof record === 'string') await setAside([key, value], record);
      else fresh.push({ key, record });
    }
    receive(fresh, contents.keys);
    if (old.size > 0) await migrate(old);
    app.followRecords();
    write();
  }

  const read = () => inTurn(readChanges);

  return {
    write: () => write(),

    /** The page is closing, and may not live to hear the database's answer. */
    leave(): void {
      database.abortWrite();
      for (const change of unwritten().map(changeOf)) {
        if (change && isSound(change)) database.leave(change).catch(report);
      }
    },

    /** An export matters most when the database has failed, so it goes ahead without these. */
    async readAside(): Promise<Record<string, unknown>> {
      const contents = await database.read((key) => key.startsWith(ASIDE)).catch(() => null);
      return Object.fromEntries(contents?.entries ?? []);
    },

    start(signal: AbortSignal): Promise<void> {
      otherTabs = new window.BroadcastChannel('fewest');
      otherTabs.addEventListener('message', () => void read(), { signal });
      signal.addEventListener('abort', () => {
        otherTabs?.close();
        otherTabs = undefined;
      });
      // A tab that the browser has frozen hears no messages, so it catches up when it is shown.
      const catchUp = () => (window.document.hidden ? write() : void read());
      window.addEventListener('visibilitychange', catchUp, { signal });
      return new Promise((resolve) => {
        const timer = setTimeout(() => resolve(report()), FIRST_READ_MS);
        void read().then(() => resolve(clearTimeout(timer)));
      });
    },
  };
}
