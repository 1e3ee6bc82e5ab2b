import { createClient, type Trouble } from '../../worker/client';
import { notify } from './notices';

export const tellOfTrouble = (trouble: Trouble): void =>
  notify({
    topic: 'solver',
    tone: trouble === 'failed' ? 'error' : 'warning',
    text: (t) => t.shell.solver[trouble],
  });

export const solver = createClient(
  () => new Worker(new URL('../../worker/worker.ts', import.meta.url), { type: 'module' }),
  tellOfTrouble,
);
