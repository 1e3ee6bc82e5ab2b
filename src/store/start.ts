/** Makes the stores of one tab, and every subscription between them. */
import { createServices } from './app/services';
import { keepSaved } from './documents/saving';
import { announceNewDays } from './game/daily';
import type { Host } from './host';
import { createChecker } from './input/checker';
import { createLoading } from './input/loading';
import { createWorkspaces, PUZZLES } from './puzzles';
import { createRouter } from './routing/router';

export function createApp(host: Host) {
  const services = createServices(host, PUZZLES[0]);
  const workspaces = createWorkspaces(services);
  const router = createRouter(services, workspaces);
  return {
    ...services,
    workspaces,
    router,
    loading: createLoading(services, workspaces, router),
    checker: createChecker(services),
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
