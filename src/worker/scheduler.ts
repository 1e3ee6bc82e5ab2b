/** Runs jobs in short slices, newest first, and listens for orders between slices. */
import type { Work } from '../core/work';
import { jobs, type Emit } from './jobs';
import type { JobName, Order, Reply, RequestOf, Start } from './protocol';

const SLICE_MS = 4;
const REPORT_MS = 60;

interface Task {
  readonly id: number;
  readonly work: Work<unknown>;
  readonly unsent: unknown[];
  reportDue: number;
}

/** A job whose code is fetched on first use gives its work once that has arrived. */
type Begun = Work<unknown> | Promise<Work<unknown>>;

const STARTERS: { [Name in JobName]: (request: RequestOf<Name>, emit: Emit<unknown>) => Begun } =
  jobs;

const begin = <Name extends JobName>({ name, request }: Start<Name>, emit: Emit<unknown>) =>
  STARTERS[name](request, emit);

/** `defer` must let pending orders arrive before it calls back. Returns the handler for orders. */
export function createScheduler(send: (reply: Reply) => void, defer: (slice: () => void) => void) {
  let tasks: Task[] = [];
  const loading = new Set<number>();
  let scheduled = false;

  function drop(id: number): void {
    loading.delete(id);
    tasks = tasks.filter((task) => task.id !== id);
  }

  function fail(id: number, error: unknown): void {
    drop(id);
    send({ id, type: 'failed', message: String(error) });
  }

  function advance(task: Task): void {
    const { id, work, unsent } = task;
    const deadline = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < deadline) step = work.next();
    if (!step.done && deadline < task.reportDue) return;

    task.reportDue = deadline + REPORT_MS;
    send({ id, type: 'progress', fraction: step.done ? 1 : step.value });
    if (unsent.length > 0) send({ id, type: 'answers', answers: unsent.splice(0) });
    if (!step.done) return;
    drop(id);
    send({ id, type: 'end', result: step.value });
  }

  function schedule(): void {
    if (scheduled || tasks.length === 0) return;
    scheduled = true;
    defer(() => {
      scheduled = false;
      const task = tasks.at(-1);
      if (!task) return;
      try {
        advance(task);
      } catch (error) {
        fail(task.id, error);
      }
      schedule();
    });
  }

  function start(order: Start): void {
    const { id, name } = order;
    const unsent: unknown[] = [];
    function enqueue(work: Work<unknown>): void {
      const task = { id, work, unsent, reportDue: 0 };
      // Nobody waits for the warm-up, so it runs only when nothing else does.
      if (name === 'warmUp') tasks.unshift(task);
      else tasks.push(task);
      schedule();
    }
    const begun = begin(order, (answer) => unsent.push(answer));
    if (!(begun instanceof Promise)) return enqueue(begun);
    loading.add(id);
    begun.then(
      (work) => loading.delete(id) && enqueue(work),
      (error: unknown) => fail(id, error),
    );
  }

  return (order: Order): void => (order.type === 'cancel' ? drop(order.id) : start(order));
}
