/** The tab's connection to the worker, and what the person is told when it fails. */
import { createStore } from 'zustand/vanilla';
import { createClient, type Health } from '../../worker/client';
import type { JobName, Lane, RequestOf, ResultOf } from '../../worker/protocol';
import type { Host } from '../model/host';
import type { Notices } from '../model/notices';

/** Runs a job in a lane that the caller has chosen. */
export type Ask = <Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  end: (result: ResultOf<Name>) => void,
) => void;

export function connectWorker(host: Host, notices: Notices) {
  const hasFailed = createStore(() => false);
  const jobsEnded = createStore(() => 0);

  function report(health: Health): void {
    hasFailed.setState(health === 'failed', true);
    if (health === 'recovered') return notices.dismiss('worker');
    notices.show({
      topic: 'worker',
      tone: health === 'failed' ? 'error' : 'warning',
      text: (t) => t.shell.worker[health],
      action: { label: (t) => t.shell.reload, run: () => host.window.location.reload() },
    });
  }

  const client = createClient(host.spawnWorker, report, () =>
    jobsEnded.setState((count) => count + 1, true),
  );
  return {
    ...client,
    hasFailed,
    jobsEnded,
    inLane:
      (lane: Lane, failed?: () => void): Ask =>
      (name, request, end) =>
        client.ask(lane, name, request, { end, failed }),
  };
}
