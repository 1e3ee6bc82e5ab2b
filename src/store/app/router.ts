/**
 * Keeps the address and the page in step. Each entry of the browser's history holds the views that
 * it showed, so a reload keeps this tab's own, and Back returns to the last mode or puzzle.
 */
import { dequal } from 'dequal';
import * as v from 'valibot';
import type { Puzzle } from '../../core/input';
import { partsOf, readLink, routeOf } from '../controller/link';
import type { Shared } from '../controller/shared';
import type { Workspace } from '../controller/workspace';
import type { LinkFault } from '../model/definition';
import type { ViewRecord } from '../model/records';
import { pack } from '../storage/format';
import { FORMAT } from './format';

/** Safari throws after a hundred changes of the history in ten seconds. */
const HISTORY_RATE = { changes: 50, milliseconds: 10_000 };
/** Beyond that rate, changes are merged into one this often. */
const SLOW_MS = 500;

const entrySchema = v.object({ views: v.array(v.unknown()) });

/** Whether the second view shows something other than the link that the first one showed. */
const hasLeft = (link: ViewRecord, now: ViewRecord): boolean =>
  link.draft.id !== now.draft.id ||
  link.draft.updated !== now.draft.updated ||
  link.variant !== now.variant ||
  now.left.length > 0 ||
  (link.game !== null && link.game.id !== now.game?.id);

/** A view whose game was still being dealt has nothing to return to. */
const isUndealt = ({ mode, game }: ViewRecord): boolean => mode === 'play' && !game;

const viewAmong = (views: readonly ViewRecord[], puzzle: Puzzle) =>
  views.find((view) => view.puzzle === puzzle);

export function createRouter(
  { page, records, notices, host: { window } }: Shared,
  workspaces: Record<Puzzle, Workspace>,
  showPuzzle: (puzzle: Puzzle) => void,
) {
  const isPuzzle = (name: string): name is Puzzle => Object.hasOwn(workspaces, name);
  /** The address that the page shows, and the views in its entry. Null while a link is opening. */
  let shown: { hash: string; views: readonly ViewRecord[] } | null = null;
  let changeTimes: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function viewsInEntry(): ViewRecord[] {
    const entry: unknown = window.history.state;
    const saved = v.is(entrySchema, entry) ? entry.views.map(FORMAT.unpack) : [];
    return saved.filter((each) => typeof each !== 'string').filter((each) => each.kind === 'view');
  }

  function write(hash: string, how: 'pushState' | 'replaceState'): void {
    const views = Object.values(workspaces).map(({ view }) => view.take());
    const view = viewAmong(views, page.getState().puzzle);
    shown = { hash, views };
    changeTimes.push(Date.now());
    window.history[how]({ views: views.map(pack) }, '', hash);
    // For the next visit, which has no entry of its own yet.
    if (view) records.put({ ...view, updated: Date.now() });
  }

  /** A link stays in the address until its puzzle is changed. */
  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    if (shown?.hash !== window.location.hash) return;
    const { puzzle } = page.getState();
    const { path, query } = partsOf(shown.hash);
    const [before, now] = [viewAmong(shown.views, puzzle), workspaces[puzzle].view.take()];
    if (path === puzzle && dequal(before, now)) return;
    const { definition } = workspaces[puzzle];
    const pageOf = (view: ViewRecord) => [
      view.mode,
      definition.coversBoard?.(view.options) ?? false,
    ];
    const isAnother = (last: ViewRecord) =>
      !dequal(pageOf(last), pageOf(now)) || (query && hasLeft(last, now));
    const isNewEntry = path !== puzzle || !before || (!isUndealt(before) && isAnother(before));
    if (isNewEntry) write(routeOf(puzzle), 'pushState');
    else write(shown.hash, 'replaceState');
  }

  /** Not for each beat of playback, nor for each tile of a drag. */
  function update(): void {
    const { playingTo, gesture } = workspaces[page.getState().puzzle].store.getState();
    if (playingTo !== null || gesture || timer !== undefined) return;
    const isRecent = (time: number) => Math.abs(Date.now() - time) < HISTORY_RATE.milliseconds;
    changeTimes = changeTimes.filter(isRecent);
    if (changeTimes.length < HISTORY_RATE.changes) save();
    else if (shown) timer = setTimeout(save, SLOW_MS);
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
    const saved = viewAmong(viewsInEntry(), path);
    const returnedTo = query && saved && isUndealt(saved) ? undefined : saved;
    if (returnedTo && !dequal(returnedTo, workspace.view.take())) {
      workspace.view.restore(returnedTo);
    } else if (query && !returnedTo) {
      const show = await readLink(workspace, query);
      if (window.location.hash !== hash) return;
      if (typeof show === 'string') {
        showPuzzle(path);
        return refuse(show);
      }
      show();
      notices.dismiss('link');
      notices.dismiss('input');
    }
    showPuzzle(path);
    write(hash, 'replaceState');
  }

  return {
    save,
    update,

    /** Opens a link as if it had been followed. */
    open(hash: string): Promise<void> {
      window.history.pushState(null, '', hash);
      return showAddress();
    },

    start(signal: AbortSignal): Promise<void> {
      const inEntry = viewsInEntry();
      for (const { definition, view, games } of Object.values(workspaces)) {
        const own = viewAmong(inEntry, definition.name);
        const saved = own ?? records.get(`view/${definition.name}`);
        if (saved?.kind === 'view') view.restore(saved);
        if (!own && saved?.kind === 'view' && saved.mode === 'play') games.resume();
      }
      window.addEventListener('popstate', () => void showAddress(), { signal });
      signal.addEventListener('abort', () => {
        shown = null;
        clearTimeout(timer);
      });
      return showAddress();
    },
  };
}

export type Router = ReturnType<typeof createRouter>;
