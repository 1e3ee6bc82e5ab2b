import { vi } from 'vitest';
import { createClient } from '../../src/worker/client';
import { createScheduler } from '../../src/worker/scheduler';

/** The real scheduler behind a worker's interface. Nothing runs or arrives until a test says so. */
export class SteppedWorker extends EventTarget {
  orders = [];
  replies = [];
  slices = [];
  terminated = false;

  handleMessage = createScheduler(
    (reply) => this.replies.push(structuredClone(reply)),
    (slice) => this.slices.push(slice),
  );

  postMessage(order) {
    this.orders.push(structuredClone(order));
  }

  terminate() {
    this.terminated = true;
  }

  /** Takes the waiting orders and runs one slice. Its replies are then on their way. */
  work() {
    for (const order of this.orders.splice(0)) this.handleMessage(order);
    this.slices.shift()?.();
  }

  deliver() {
    for (const data of this.replies.splice(0)) {
      this.dispatchEvent(new MessageEvent('message', { data }));
    }
  }

  isBusy() {
    return this.orders.length + this.slices.length > 0;
  }

  runUntil(isDone = () => false) {
    do {
      this.work();
      this.deliver();
    } while (!isDone() && this.isBusy());
  }

  die(event = 'error') {
    this.dispatchEvent(new Event(event));
  }
}

/** A client, with the workers that it has started and the troubles that it has reported. */
export function connect() {
  // A clock that moves with each look at it makes the slices the same on every machine.
  let now = 0;
  vi.stubGlobal('performance', { now: () => ++now });
  const workers = [];
  const troubles = [];
  const client = createClient(
    () => workers[workers.push(new SteppedWorker()) - 1],
    (trouble) => troubles.push(trouble),
  );
  return { ...client, workers, troubles };
}

/** A listener that writes down all that it hears. */
export function recorder() {
  const heard = { events: [], fractions: [], answers: [], result: undefined };
  const listener = {
    progress(fraction) {
      heard.events.push('progress');
      heard.fractions.push(fraction);
    },
    answers(answers, first) {
      heard.events.push('answers');
      answers.forEach((answer, index) => (heard.answers[first + index] = answer));
    },
    end(result) {
      heard.events.push('end');
      heard.result = result;
    },
    failed: () => heard.events.push('failed'),
  };
  return [heard, listener];
}
