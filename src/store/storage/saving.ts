/** Keeps this tab's records and the database in step, with one read or write at a time. */
import * as v from 'valibot';
import type { StoreApi } from 'zustand/vanilla';
import type { Host } from '../model/host';
import type { Notices } from '../model/notices';
import {
  isDocument,
  randomId,
  type Flaw,
  type RecordMap,
  type SavedRecord,
} from '../model/records';
import { isFull, NAME_KEY, openDatabase, PENDING } from './database';
import type { Change, Entry, Outcome, Stored } from './database';
import { addTo } from './documents';
import { isOlder, type Format, type Packed } from './format';

/** Damaged records are moved under this prefix, and go into exports untouched. */
const ASIDE = 'aside/';

/** A database that has not answered by now may never, so the app starts without it. */
const FIRST_READ_MS = 5000;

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
  /** Keys that are not read again, and those of them to delete once all else is written. */
  const [skipped, obsolete] = [new Set<string>(), new Set<string>()];
  let [hasConnected, hasAskedToPersist, isWriteQueued] = [false, false, false];
  let databaseName: unknown;
  let otherTabs: BroadcastChannel | undefined;
  let queue = Promise.resolve();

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

  /** Deletions come first, since they make room. */
  function changes(): Change[] {
    const records = store.getState();
    const deleted = [...known.keys()].filter((id) => !records.has(id));
    return [...deleted, ...records.keys()].flatMap((id) => {
      const [record, stored] = [records.get(id) ?? null, known.get(id)];
      if (record === stored?.record && !stored.mustBeWritten) return [];
      const base = stored ? { key: stored.key, updated: stored.record.updated } : null;
      return [{ id, tab, record, base }];
    });
  }

  const isSound = ({ record }: Change) => !record || v.is(format.record, record);

  /** If the browser has cleared the database, all that this tab has is written again. */
  function noteName(name: unknown): void {
    hasConnected = true;
    if (databaseName !== undefined && name !== databaseName) {
      for (const [id, stored] of known) known.set(id, { ...stored, mustBeWritten: true });
      write();
    }
    databaseName = name;
  }

  function noteOutcome({ id, record }: Change, { ours, theirs }: Outcome): void {
    const latest = store.getState().get(id) ?? null;
    if (ours) known.set(ours.record.id, ours);
    else if (!theirs) known.delete(id);
    // A record that has changed again is settled by its next write.
    if (!theirs || (!ours && latest !== record)) return;
    known.set(id, theirs);
    const records = new Map(store.getState()).set(id, theirs.record);
    const to = ours?.record.id;
    if (to && latest) records.set(to, latest === record ? ours.record : { ...latest, id: to });
    store.setState(records, true);
    app.followRecords(to ? { from: id, to } : undefined);
  }

  /** Each record has a transaction of its own, so that one that fails stops no other. */
  async function writeChanges(): Promise<void> {
    isWriteQueued = false;
    const [all, errors] = [changes(), new Array<unknown>()];
    for (const change of all) {
      try {
        if (!isSound(change)) throw new TypeError(`Not a sound record: ${change.id}`);
        // By the second try, there may be room or a new connection.
        const written = await database.write(change).catch(() => database.write(change));
        noteName(written.name);
        noteOutcome(change, written);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length < all.length) otherTabs?.postMessage(null);
    if (errors.length > 0) throw errors[0];
    if (all.length > 0) notices.dismiss('saving');
    if (obsolete.size > 0) await database.remove([...obsolete]);
    obsolete.clear();
    // Some browsers ask the person, so it waits until there is something of theirs to keep.
    if (!hasAskedToPersist && all.some(({ record }) => record && isDocument(record))) {
      hasAskedToPersist = true;
      void window.navigator.storage?.persist();
    }
  }

  function write(): void {
    if (otherTabs && !isWriteQueued) void inTurn(writeChanges);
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
      const [record] = (made ?? []).flatMap((each) => addTo(records, each) ?? []);
      const isReplaced = made?.length === 1 && record && !known.has(record.id);
      if (isReplaced) known.set(record.id, { key, record, mustBeWritten: true });
      else if (made) obsolete.add(key);
    }
    store.setState(records, true);
    for (const [key, made] of migrated) if (!made) await setAside([key, old.get(key)], 'damaged');
  }

  /** Takes other tabs' versions and deletions, except of records that this tab has yet to write. */
  function receive(fresh: readonly Stored[], keys: ReadonlySet<string>): void {
    const unwritten = new Set(changes().map(({ id }) => id));
    const records = new Map<string, SavedRecord>(store.getState());
    for (const [id, { key }] of known) {
      if (keys.has(key) || unwritten.has(id)) continue;
      known.delete(id);
      records.delete(id);
    }
    for (const stored of fresh.filter(({ record }) => !unwritten.has(record.id))) {
      known.set(stored.record.id, stored);
      records.set(stored.record.id, stored.record);
    }
    store.setState(records, true);
  }

  async function readChanges(): Promise<void> {
    const seen = new Set([NAME_KEY, ...skipped, ...Array.from(known.values(), ({ key }) => key)]);
    const isWanted = (key: string) =>
      !seen.has(key) && !key.startsWith(ASIDE) && !key.startsWith(PENDING);
    let contents = await database.read(isWanted);
    const pending = [...contents.keys].filter((key) => key.startsWith(PENDING));
    for (const key of pending) await database.settlePending(key).catch(report);
    if (pending.length > 0) contents = await database.read(isWanted);
    noteName(contents.name);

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
    write,

    /** The page is closing, and may not live to hear the database's answer. */
    leave(): void {
      for (const change of changes().filter(isSound)) database.leave(change).catch(report);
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
