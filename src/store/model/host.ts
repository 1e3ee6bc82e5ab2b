import type { ExportContents } from './records';

/** What the store needs of the browser. A test makes one of these for each tab. */
export interface Host {
  readonly window: Pick<
    typeof window,
    | 'location'
    | 'history'
    | 'document'
    | 'navigator'
    | 'matchMedia'
    | 'addEventListener'
    | 'BroadcastChannel'
  >;
  spawnWorker(): Worker;
  readExport(file: Blob): Promise<ExportContents>;
}

/** In a worker of its own, since parsing a large file would freeze the page. */
function readExport(file: Blob): Promise<ExportContents> {
  const worker = new Worker(new URL('../app/importWorker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(file);
  return new Promise<ExportContents>((resolve) => {
    worker.addEventListener('message', (event: MessageEvent<ExportContents>) =>
      resolve(event.data),
    );
    worker.addEventListener('error', () => resolve('unreadable'));
  }).finally(() => worker.terminate());
}

const newWorker = () =>
  new Worker(new URL('../../worker/worker.ts', import.meta.url), { type: 'module' });

/** Starts the first worker at once, so that it is ready when the stores ask for one. */
export function browserHost(): Host {
  let ready: Worker | null = newWorker();
  // The stores would never hear of a failure that came before they listened.
  ready.addEventListener('error', () => (ready = null));
  function spawnWorker(): Worker {
    const worker = ready ?? newWorker();
    ready = null;
    return worker;
  }
  return { window, spawnWorker, readExport };
}

export const prefersReducedMotion = ({ window }: Host): boolean =>
  window.matchMedia('(prefers-reduced-motion: reduce)').matches;
