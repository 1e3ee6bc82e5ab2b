/**
 * Keeps the address and the page in step. A link stays in the address until its puzzle is changed;
 * then the bare route is pushed, so a reload keeps the change and Back returns to the link.
 */
import type { Puzzle } from '../../core/input';
import type { Move } from '../../core/wheels/moves';
import type { Position } from '../../core/wheels/position';
import { courtyardDesk, openYard } from '../courtyard/desk';
import { courtyardQuery, readCourtyardQuery } from '../courtyard/link';
import { arrive, lastPlainEntry, routeOf, setRoute } from './history';
import type { LinkFault } from './link';
import { dismiss, notify, type Message } from '../app/notices';
import { usePage } from '../app/page';
import { timelineOf } from '../workspace/timeline';
import { editedPosition, openPosition, wheelsDesk } from '../wheels/desk';
import { readWheelsQuery, wheelsQuery } from '../wheels/link';

const DESKS = { courtyard: courtyardDesk, wheels: wheelsDesk };

/** The link that each desk shows, as long as it shows it unchanged. */
const opened = new Map<Puzzle, { hash: string; forget(): void }>();

/** For each entry of the history whose puzzle a link replaced, the way to put it back. */
const waysBack = new Map<string | undefined, () => void>();

function watchForChange(hash: string, puzzle: Puzzle): void {
  const { use } = DESKS[puzzle];
  const { mode, draft, board } = use.getState();
  let { moves } = board;
  const unsubscribe = use.subscribe(() => {
    const now = use.getState();
    // A link with no moves is still itself once the solver has filled them in.
    if (moves.length === 0 && now.board.cursor === 0) moves = now.board.moves;
    if (now.mode === mode && now.draft === draft && now.board.moves === moves) return;
    forget();
    if (location.hash === hash) setRoute(puzzle, 'pushState');
  });
  function forget(): void {
    unsubscribe();
    opened.delete(puzzle);
  }
  opened.set(puzzle, { hash, forget });
}

function refuse(fault: LinkFault): void {
  setRoute(usePage.getState().puzzle, 'replaceState');
  notify({ topic: 'link', tone: 'error', text: (t) => t.shell.brokenLink[fault] });
}

/** How to put a link's puzzle on its desk, or else what is wrong with the link. */
async function readLink(puzzle: Puzzle, query: URLSearchParams) {
  if (puzzle === 'wheels') {
    const linked = readWheelsQuery(query);
    if (typeof linked === 'string') return linked;
    return (text?: Message) => {
      openPosition(linked.start, linked.moves, text);
      if (wheelsDesk.use.getState().mode === 'watch') wheelsDesk.seek(linked.cursor);
    };
  }
  const linked = await readCourtyardQuery(query);
  if (typeof linked === 'string') return linked;
  return (text?: Message) => {
    openYard(linked.start, linked.moves, text);
    courtyardDesk.seek(linked.cursor);
  };
}

async function openLink(puzzle: Puzzle, query: string, isReload: boolean): Promise<void> {
  const { hash } = location;
  const open = await readLink(puzzle, new URLSearchParams(query));
  if (location.hash !== hash) return;
  usePage.setState({ puzzle });
  if (typeof open === 'string') return refuse(open);

  const desk = DESKS[puzzle];
  const isOverLink = opened.has(puzzle) || (isReload && !desk.hasEdits());
  opened.get(puzzle)?.forget();
  if (isOverLink) desk.passing(open);
  else {
    open(desk.hasEdits() ? (t) => t.shell.linkOpened : undefined);
    waysBack.set(lastPlainEntry[puzzle], desk.wayBack());
  }
  dismiss('link');
  dismiss('input');
  watchForChange(hash, puzzle);
}

function leaveLink(puzzle: Puzzle, entry: string): void {
  // A reload forgets the ways back, but what the link replaced is still on top of the shelf.
  const isFromLink = usePage.getState().puzzle === puzzle;
  const goBack = waysBack.get(entry) ?? (isFromLink ? DESKS[puzzle].bringBack : null);
  if (!goBack) return;
  opened.get(puzzle)?.forget();
  goBack();
}

async function follow(isFirst: boolean): Promise<void> {
  const { entry, isReturn } = arrive();
  const [, path = '', query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  if (path === '') return setRoute(usePage.getState().puzzle, 'replaceState');
  if (path !== 'courtyard' && path !== 'wheels') return refuse('route');
  if (query && opened.get(path)?.hash !== location.hash) {
    return openLink(path, query, isFirst && isReturn);
  }
  if (!query && isReturn && opened.has(path)) leaveLink(path, entry);
  if (!query) lastPlainEntry[path] = entry;
  usePage.setState({ puzzle: path });
}

export async function followAddress(): Promise<void> {
  addEventListener('hashchange', () => void follow(false));
  usePage.subscribe(
    ({ puzzle }, before) => puzzle !== before.puzzle && DESKS[before.puzzle].pause(),
  );
  await follow(true);
}

function wheelsOnShow() {
  const { mode, draft } = wheelsDesk.use.getState();
  return mode === 'edit'
    ? timelineOf<Position, Move>(editedPosition(draft))
    : wheelsDesk.timeline();
}

/** A link to the puzzle and moves on show, or null if it would be too long to send. */
export async function currentLink(): Promise<string | null> {
  const { puzzle } = usePage.getState();
  const query =
    puzzle === 'wheels'
      ? wheelsQuery(wheelsOnShow())
      : await courtyardQuery(courtyardDesk.timeline());
  return query && `${location.href.split('#')[0]}${routeOf(puzzle)}?${query}`;
}
