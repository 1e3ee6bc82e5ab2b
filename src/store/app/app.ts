/** Makes the stores of one tab, and every subscription between them. */
import { createSharedStores } from '../controller/shared';
import { keepSaved } from '../storage/saving';
import { announceNewDays } from '../game/daily';
import type { Host } from '../model/host';
import { createChecker } from './checker';
import { createLoading } from './loading';
import { createWorkspaces, PUZZLES } from './puzzles';
import { createRouter } from './router';

export function createApp(host: Host) {
  const shared = createSharedStores(host, PUZZLES[0]);
  const workspaces = createWorkspaces(shared);
  const router = createRouter(shared, workspaces);
  return {
    ...shared,
    workspaces,
    router,
    loading: createLoading(shared, workspaces, router),
    checker: createChecker(shared),
  };
}

export type App = ReturnType<typeof createApp>;

/** Returns the function that ends every subscription. */
export async function startApp(app: App): Promise<() => void> {
  const controller = new AbortController();
  const { signal } = controller;
  app.worker.start(signal);
  // In this order: the address opens over what was saved, and only then is anything worth solving.
  await keepSaved(app, signal);
  await app.router.start(signal);
  for (const workspace of Object.values(app.workspaces)) workspace.start(signal);
  app.checker.start(signal);
  announceNewDays(app, signal, () => app.workspaces[app.page.getState().puzzle].games.dealDaily());
  return () => controller.abort();
}
