/**
 * Keeps the address and the page in step. Each entry of the browser's history holds the views that
 * it showed, so a reload keeps this tab's own, and Back returns to what a link replaced.
 */
import { dequal } from 'dequal';
import * as v from 'valibot';
import type { Puzzle } from '../../core/input';
import type { SharedStores } from '../controller/shared';
import { packRecord, unpackRecord } from '../storage/format';
import { isPuzzle, PUZZLES } from './puzzles';
import { follow } from '../subscribe';
import type { ViewRecord } from '../controller/view';
import type { Workspace } from '../controller/workspace';
import { partsOf, readLink, routeOf, type LinkFault } from '../controller/link';
import { rateLimited } from '../routing/rateLimited';

/** Safari throws after a hundred changes of the history in ten seconds. */
const HISTORY_RATE = { calls: 50, milliseconds: 10_000 };

const entrySchema = v.object({ views: v.array(v.unknown()) });

/** Whether the second view shows something other than the link that the first one showed. */
const hasLeft = (link: ViewRecord, now: ViewRecord): boolean =>
  link.mode !== now.mode ||
  link.draft.id !== now.draft.id ||
  link.draft.updated !== now.draft.updated ||
  link.variant !== now.variant ||
  now.detour !== null ||
  (link.game !== null && link.game.id !== now.game?.id);

export function createRouter(shared: SharedStores, workspaces: Record<Puzzle, Workspace>) {
  const { page, records, notices } = shared;
  const { window } = shared.host;
  /** The address that the page shows, and the views in its entry. Null while a link is opening. */
  let shown: { hash: string; views: readonly ViewRecord[] } | null = null;

  function viewsInEntry(): ViewRecord[] {
    const entry: unknown = window.history.state;
    const saved = v.is(entrySchema, entry) ? entry.views.map(unpackRecord) : [];
    return saved.filter((each) => typeof each !== 'string').filter((each) => each.kind === 'view');
  }

  const viewOf = (views: readonly ViewRecord[], puzzle: Puzzle) =>
    views.find((view) => view.puzzle === puzzle);

  function write(hash: string, how: 'pushState' | 'replaceState'): void {
    const views = PUZZLES.map((puzzle) => workspaces[puzzle].view.take());
    const { puzzle } = page.getState();
    const view = viewOf(views, puzzle);
    shown = { hash, views };
    window.history[how]({ views: views.map(packRecord) }, '', hash);
    // For the next visit, which has no entry of its own yet.
    if (view) records.put({ ...view, updated: Date.now() });
  }

  /** A link stays in the address until its puzzle is changed. False if there was nothing to save. */
  function save(): boolean {
    if (shown?.hash !== window.location.hash) return false;
    const { puzzle } = page.getState();
    const { path, query } = partsOf(shown.hash);
    const [before, now] = [viewOf(shown.views, puzzle), workspaces[puzzle].view.take()];
    if (path === puzzle && dequal(before, now)) return false;
    const isNewEntry = path !== puzzle || (query && before && hasLeft(before, now));
    if (isNewEntry) write(routeOf(puzzle), 'pushState');
    else write(shown.hash, 'replaceState');
    return true;
  }

  function refuse(fault: LinkFault): void {
    write(routeOf(page.getState().puzzle), 'replaceState');
    notices.show({ topic: 'link', tone: 'error', text: (t) => t.shell.brokenLink[fault] });
  }

  async function showAddress(): Promise<void> {
    const { hash } = window.location;
    const { path, query } = partsOf(hash);
    shown = null;
    if (path === '') return write(routeOf(page.getState().puzzle), 'replaceState');
    if (!isPuzzle(path)) return refuse('route');

    const workspace = workspaces[path];
    const saved = viewOf(viewsInEntry(), path);
    // An entry that was left while its link's game was being dealt has nothing to return to.
    const returnedTo = query && saved?.mode === 'play' && !saved.game ? undefined : saved;
    if (returnedTo && !dequal(returnedTo, workspace.view.take())) {
      workspace.games.saveTime();
      workspace.view.restore(returnedTo);
    } else if (query && !returnedTo) {
      const show = await readLink(workspace, query);
      if (window.location.hash !== hash) return;
      if (typeof show === 'string') {
        page.setState({ puzzle: path });
        return refuse(show);
      }
      show();
      notices.dismiss('link');
      notices.dismiss('input');
    }
    page.setState({ puzzle: path });
    write(hash, 'replaceState');
  }

  return {
    /** Opens a link as if it had been followed. */
    open(hash: string): Promise<void> {
      window.history.pushState(null, '', hash);
      return showAddress();
    },

    async start(signal: AbortSignal): Promise<void> {
      const inEntry = viewsInEntry();
      for (const puzzle of PUZZLES) {
        const view = viewOf(inEntry, puzzle) ?? records.get(`view/${puzzle}`);
        if (view?.kind === 'view') workspaces[puzzle].view.restore(view);
      }

      window.addEventListener('popstate', () => void showAddress(), { signal });
      window.addEventListener('beforeunload', save, { signal, capture: true });
      await showAddress();

      const saveSoon = rateLimited(save, HISTORY_RATE, signal);
      const stores = PUZZLES.map((puzzle) => workspaces[puzzle].store);
      follow([page, ...stores], signal, () => {
        if (workspaces[page.getState().puzzle].store.getState().playingTo === null) saveSoon();
      });
    },
  };
}

export type Router = ReturnType<typeof createRouter>;
