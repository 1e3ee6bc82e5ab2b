import { createStore } from 'zustand/vanilla';
import type { Puzzle } from '../../core/input';
import { createDocuments } from '../storage/documents';
import { createRecords } from '../documents/recordStore';
import { dayOf } from '../model/days';
import type { Host } from '../model/host';
import { createNotices } from '../model/notices';
import { createSettings } from '../model/settings';
import { connectWorker } from '../app/worker';

export type DialogName = 'rules' | 'keys' | 'settings' | 'check' | 'recent' | 'share';

export interface Page {
  readonly puzzle: Puzzle;
  readonly dialog: DialogName | null;
  /** The player's own date, as in 2030-01-31. */
  readonly today: string;
}

/** The stores that do not belong to one puzzle. */
export function createSharedStores(host: Host, puzzle: Puzzle) {
  const notices = createNotices();
  const records = createRecords();
  return {
    host,
    notices,
    records,
    documents: createDocuments(records, notices),
    settings: createSettings(records),
    worker: connectWorker(host, notices),
    page: createStore<Page>(() => ({ puzzle, dialog: null, today: dayOf(new Date()) })),
  };
}

export type SharedStores = ReturnType<typeof createSharedStores>;
