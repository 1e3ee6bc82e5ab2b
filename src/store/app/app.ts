/** Makes the stores of one tab, and connects them to the news that comes from outside. */
import { createStore } from 'zustand/vanilla';
import type { Puzzle } from '../../core/input';
import { connectWorker, PUZZLES, type Page } from '../controller/shared';
import type { Workspace } from '../controller/workspace';
import { createCourtyard } from '../courtyard/workspace';
import type { Host } from '../model/host';
import { createNotices } from '../model/notices';
import type { RecordMap, UserDocument } from '../model/records';
import { dayOf } from '../model/results';
import { createSettings } from '../model/settings';
import { createRecords } from '../storage/documents';
import { createSaving, type Renaming } from '../storage/saving';
import { createWheels } from '../wheels/workspace';
import { createChecker } from './checker';
import { FORMAT as format, SETTINGS } from './format';
import { createLoading } from './loading';
import { createRouter } from './router';

const NEW_DAY_CHECK_MS = 30_000;

export function createApp(host: Host) {
  const today = dayOf(new Date());
  const page = createStore<Page>(() => ({ puzzle: PUZZLES[0], dialog: null, today }));
  const notices = createNotices();
  const store = createStore<RecordMap>(() => new Map());
  const openSettings = () => page.setState({ dialog: 'settings' });
  const saving = createSaving({ store, format, host, notices, followRecords, openSettings });
  const records = createRecords(store, notices, saving.write);
  const settings = createSettings(SETTINGS, records);
  const worker = connectWorker(host, notices, refresh);
  const updateAddress = (): void => router.update();
  const shared = { host, page, notices, records, settings, worker, updateAddress };

  const workspaces = { courtyard: createCourtyard(shared), wheels: createWheels(shared) };
  const both: readonly Workspace[] = Object.values(workspaces);
  const router = createRouter(shared, workspaces, showPuzzle);
  const checker = createChecker(shared, showPuzzle);

  function refresh(): void {
    for (const { view } of both) view.refresh();
  }

  function followRecords(renaming?: Renaming): void {
    for (const { view } of both) view.followRecords(renaming);
  }

  function showPuzzle(puzzle: Puzzle): void {
    const left = page.getState().puzzle;
    if (puzzle === left) return;
    page.setState({ puzzle });
    notices.dismiss('verdict');
    workspaces[left].playback.pause();
    workspaces[puzzle].view.refresh();
  }

  return {
    ...shared,
    saving,
    workspaces,
    router,
    checker,
    loading: createLoading(shared, workspaces, router, showPuzzle),
    refresh,
    followRecords,
    showPuzzle,

    /** Ends any gesture, and saves the time on the clock. */
    saveNow: (): void => both.forEach(({ games }) => games.saveTime()),

    /** Shows a document from Recent in the place where it belongs. */
    openDocument(document: UserDocument): void {
      if (document.kind === 'check') {
        checker.show(document);
        return page.setState({ dialog: 'check' });
      }
      const workspace: Workspace = workspaces[document.puzzle];
      workspace.openDocument(document);
      showPuzzle(document.puzzle);
      page.setState({ dialog: null });
    },
  };
}

export type App = ReturnType<typeof createApp>;

function noteDay({ host, page, settings, notices, workspaces }: App): void {
  if (host.window.document.hidden) return;
  const today = dayOf(new Date());
  const lastVisit = settings.get('lastVisit');
  if (today !== page.getState().today) page.setState({ today });
  if (today === lastVisit) return;
  settings.set('lastVisit', today);
  if (lastVisit === '') return;
  const run = () => workspaces[page.getState().puzzle].games.dealDaily();
  notices.show({
    topic: 'daily',
    tone: 'info',
    text: (t) => t.game.daily.isNew,
    action: { label: (t) => t.game.daily.play, run },
  });
}

/** Returns the function that ends every listener and timer. */
export async function startApp(app: App): Promise<() => void> {
  const listening = new AbortController();
  const { signal } = listening;
  const { window } = app.host;
  app.worker.start(signal);
  // In this order: the address opens over what was saved, and only then is anything worth solving.
  await app.saving.start(signal);
  await app.router.start(signal);
  app.refresh();
  app.checker.showLatest();
  noteDay(app);

  function leave(): void {
    app.saveNow();
    app.router.save();
    app.saving.leave();
  }
  window.addEventListener('beforeunload', leave, { signal });
  window.addEventListener('pagehide', leave, { signal });
  window.addEventListener('visibilitychange', app.refresh, { signal });
  window.addEventListener('visibilitychange', () => noteDay(app), { signal });
  const timer = setInterval(() => noteDay(app), NEW_DAY_CHECK_MS);

  return () => {
    listening.abort();
    for (const { playback } of Object.values(app.workspaces)) playback.pause();
    clearInterval(timer);
  };
}
