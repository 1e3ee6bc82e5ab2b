/** Runs jobs in short slices, newest first, and listens for orders between slices. */
import type { Work } from '../core/work';
import { jobs, type Emit } from './jobs';
import type { Digits, JobName, Order, Reply, RequestOf, Start } from './protocol';

const SLICE_MS = 4;
const REPORT_MS = 60;

interface Task {
  readonly id: number;
  readonly work: Work<unknown>;
  readonly unsent: Digits[];
  reportDue: number;
}

const STARTERS: { [Name in JobName]: (request: RequestOf<Name>, emit: Emit) => Work<unknown> } =
  jobs;

const begin = <Name extends JobName>({ name, request }: Start<Name>, emit: Emit) =>
  STARTERS[name](request, emit);

/** `later` must let pending orders arrive before it calls back. Returns the handler for orders. */
export function createScheduler(send: (reply: Reply) => void, later: (slice: () => void) => void) {
  let tasks: Task[] = [];
  let scheduled = false;

  const drop = (id: number) => (tasks = tasks.filter((task) => task.id !== id));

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
    later(() => {
      scheduled = false;
      const task = tasks.at(-1);
      if (!task) return;
      try {
        advance(task);
      } catch (error) {
        drop(task.id);
        send({ id: task.id, type: 'failed', message: String(error) });
      }
      schedule();
    });
  }

  return (order: Order): void => {
    if (order.type === 'cancel') {
      drop(order.id);
      return;
    }
    const unsent: Digits[] = [];
    const work = begin(order, (answer) => unsent.push(answer));
    const task = { id: order.id, work, unsent, reportDue: 0 };
    // Nobody waits for the warm-up, so it runs only when nothing else does.
    if (order.name === 'warmUp') tasks.unshift(task);
    else tasks.push(task);
    schedule();
  };
}
