/** What the two puzzles' controllers share. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Puzzle } from '../../core/input';
import { createClient, type Health } from '../../worker/client';
import type { Lane } from '../../worker/protocol';
import type { Ask } from '../model/definition';
import type { Host } from '../model/host';
import type { Notices } from '../model/notices';
import type { createSettings, SHARED_SETTINGS } from '../model/settings';
import type { Records } from '../storage/documents';

export type { AnswerOf, JobName, Lane, RequestOf, ResultOf } from '../../worker/protocol';

export const PUZZLES: readonly Puzzle[] = ['courtyard', 'wheels'];

export type DialogName = 'rules' | 'keys' | 'settings' | 'check' | 'recent' | 'share';

export interface Page {
  readonly puzzle: Puzzle;
  readonly dialog: DialogName | null;
  /** The player's own date, as in 2030-01-31. */
  readonly today: string;
}

/** The tab's connection to the worker, which tells the person when it fails. */
export function connectWorker(host: Host, notices: Notices, askAgain: () => void) {
  const hasFailed = createStore(() => false);
  /** How far the job in each lane has come, from 0 to 1. */
  const progress = createStore<Partial<Record<Lane, number>>>(() => ({}));

  function report(health: Health): void {
    hasFailed.setState(health === 'failed', true);
    if (health === 'recovered') {
      notices.dismiss('worker');
      return askAgain();
    }
    notices.show({
      topic: 'worker',
      tone: health === 'failed' ? 'error' : 'warning',
      text: (t) => t.shell.worker[health],
      action: { label: (t) => t.shell.reload, run: () => host.window.location.reload() },
    });
  }

  const client = createClient(host.spawnWorker, report);
  return {
    ...client,
    hasFailed,
    progress,
    inLane:
      (lane: Lane, failed?: () => void): Ask =>
      (name, request, end) =>
        client.ask(lane, name, request, {
          end,
          failed,
          progress: (done) => progress.setState({ [lane]: done }),
        }),
  };
}

export interface Shared {
  readonly host: Host;
  readonly page: StoreApi<Page>;
  readonly notices: Notices;
  readonly records: Records;
  readonly settings: ReturnType<typeof createSettings<typeof SHARED_SETTINGS>>;
  readonly worker: ReturnType<typeof connectWorker>;
  updateAddress(): void;
}
