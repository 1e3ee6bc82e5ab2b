/**
 * The page's side of the worker. Each request belongs to a *lane*, and a newer request cancels the
 * older one in its lane, whose listener then hears nothing more.
 */
import type { Digits, JobName, Order, Reply, RequestOf, ResultOf, Start } from './protocol';

export interface Listener<Result> {
  progress?(fraction: number): void;
  /** `first` is the index of the first of these. After a restart, answers may come twice. */
  answers?(answers: Digits[], first: number): void;
  end?(result: Result): void;
  failed?(): void;
}

interface Pending {
  readonly start: Start;
  readonly listener: Listener<unknown>;
  received: number;
  restarts: number;
}

export type Trouble = 'restarted' | 'failed';

/** A job that has killed the worker this often would only do so again. */
const MAX_RESTARTS = 2;

export function createClient(spawn: () => Worker, onTrouble: (trouble: Trouble) => void) {
  const lanes = new Map<string, Pending>();
  let worker: Worker | null = null;
  let lastId = 0;

  function post(order: Order): void {
    if (!worker) {
      const spawned = spawn();
      spawned.addEventListener('message', (event: MessageEvent<Reply>) => {
        if (worker === spawned) receive(event.data);
      });
      for (const type of ['error', 'messageerror']) {
        spawned.addEventListener(type, () => worker === spawned && restart());
      }
      worker = spawned;
    }
    worker.postMessage(order);
  }

  function giveUp(lane: string, pending: Pending): void {
    lanes.delete(lane);
    onTrouble('failed');
    pending.listener.failed?.();
  }

  function receive(reply: Reply): void {
    const entry = [...lanes].find(([, { start }]) => start.id === reply.id);
    if (!entry) return;
    const [lane, pending] = entry;
    if (reply.type === 'progress') {
      pending.listener.progress?.(reply.fraction);
    } else if (reply.type === 'answers') {
      const first = pending.received;
      pending.received += reply.answers.length;
      pending.listener.answers?.(reply.answers, first);
    } else if (reply.type === 'end') {
      lanes.delete(lane);
      pending.listener.end?.(reply.result);
    } else {
      console.error(reply.message);
      giveUp(lane, pending);
    }
  }

  function restart(): void {
    worker?.terminate();
    worker = null;
    onTrouble('restarted');
    for (const [lane, pending] of Array.from(lanes)) {
      pending.received = 0;
      if (pending.restarts++ < MAX_RESTARTS) post(pending.start);
      else giveUp(lane, pending);
    }
  }

  function cancel(lane: string): void {
    const pending = lanes.get(lane);
    lanes.delete(lane);
    if (pending) post({ type: 'cancel', id: pending.start.id });
  }

  function ask<Name extends JobName>(
    lane: string,
    name: Name,
    request: RequestOf<Name>,
    listener: Listener<ResultOf<Name>> = {},
  ): void {
    cancel(lane);
    const start: Start = { type: 'start', id: ++lastId, name, request };
    lanes.set(lane, { start, listener, received: 0, restarts: 0 });
    post(start);
  }

  return { ask, cancel };
}
