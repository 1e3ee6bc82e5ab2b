import { createClient } from '../worker/client';
import { notify } from './notices';

export const solver = createClient(
  () => new Worker(new URL('../worker/worker.ts', import.meta.url), { type: 'module' }),
  (trouble) =>
    notify({
      topic: 'solver',
      tone: trouble === 'failed' ? 'error' : 'warning',
      text: (t) => t.shell.solver[trouble],
    }),
);
