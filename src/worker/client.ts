/**
 * The page's side of the worker. Each request belongs to a *lane*, and a newer request cancels the
 * older one in its lane, whose listener then hears nothing more.
 */
import type { AnswerOf, JobName, Lane, Order, Reply, RequestOf, ResultOf, Start } from './protocol';

export interface Listener<Result, Answer = never> {
  progress?(fraction: number): void;
  /** `first` is the index of the first of these. After a restart, answers may come twice. */
  answers?(answers: Answer[], first: number): void;
  end?(result: Result): void;
  failed?(): void;
}

interface Pending {
  readonly start: Start;
  readonly listener: Listener<unknown, unknown>;
  received: number;
  restarts: number;
}

export type Health = 'restarted' | 'failed' | 'recovered';

/** A job that has killed the worker this often would only do so again. */
const MAX_RESTARTS = 2;

export function createClient(spawn: () => Worker, report: (health: Health) => void) {
  const lanes = new Map<Lane, Pending>();
  let worker: Worker | null = null;
  let lastId = 0;
  let hasFailed = false;

  function connect(): Worker {
    if (worker) return worker;
    const spawned = spawn();
    spawned.addEventListener('message', (event: MessageEvent<Reply>) => {
      if (worker === spawned) receive(event.data);
    });
    for (const type of ['error', 'messageerror']) {
      spawned.addEventListener(type, () => worker === spawned && restart());
    }
    return (worker = spawned);
  }

  function disconnect(): void {
    worker?.terminate();
    worker = null;
  }

  const post = (order: Order): void => connect().postMessage(order);

  function giveUp(lane: Lane, pending: Pending): void {
    lanes.delete(lane);
    hasFailed = true;
    report('failed');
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
      if (hasFailed) report('recovered');
      hasFailed = false;
    } else {
      console.error(reply.message);
      giveUp(lane, pending);
    }
  }

  function restart(): void {
    disconnect();
    report('restarted');
    for (const [lane, pending] of Array.from(lanes)) {
      pending.received = 0;
      if (pending.restarts++ < MAX_RESTARTS) post(pending.start);
      else giveUp(lane, pending);
    }
  }

  function cancel(lane: Lane): void {
    const pending = lanes.get(lane);
    lanes.delete(lane);
    if (pending) post({ type: 'cancel', id: pending.start.id });
  }

  function ask<Name extends JobName>(
    lane: Lane,
    name: Name,
    request: RequestOf<Name>,
    listener: Listener<ResultOf<Name>, AnswerOf<Name>> = {},
  ): void {
    cancel(lane);
    const start: Start = { type: 'start', id: ++lastId, name, request };
    lanes.set(lane, { start, listener, received: 0, restarts: 0 });
    post(start);
  }

  return {
    ask,
    cancel,
    /** Has the worker load now, and not with the first request. */
    start(signal: AbortSignal): void {
      connect();
      signal.addEventListener('abort', disconnect);
    },
  };
}
