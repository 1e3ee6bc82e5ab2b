/**
 * Keeps the address and the page in step. A link stays in the address until its puzzle is changed;
 * then the bare route is pushed, so a reload keeps the change and Back returns to the link.
 */
import type { Puzzle } from '../core/input';
import type { Move } from '../core/wheels/moves';
import type { Position } from '../core/wheels/position';
import { courtyardDesk, openYard } from './courtyard/desk';
import { courtyardQuery, readCourtyardQuery } from './courtyard/link';
import type { LinkFault } from './link';
import { dismiss, notify, type Words } from './notices';
import { routeOf, usePage } from './page';
import { editedPosition, openPosition, wheelsDesk } from './wheels/desk';
import { readWheelsQuery, wheelsQuery } from './wheels/link';
import { timelineOf } from './timeline';

const DESKS = { courtyard: courtyardDesk, wheels: wheelsDesk };

/** The link that a desk shows, as long as it shows it unchanged. */
let opened: { hash: string; puzzle: Puzzle; forget(): void } | null = null;

function watchForChange(hash: string, puzzle: Puzzle): void {
  const { use } = DESKS[puzzle];
  const { mode, draft, board } = use.getState();
  let { moves } = board;
  const unsubscribe = use.subscribe(() => {
    const now = use.getState();
    // A link with no moves is still itself once the solver has filled them in.
    if (moves.length === 0 && now.board.cursor === 0) moves = now.board.moves;
    if (now.mode === mode && now.draft === draft && now.board.moves === moves) return;
    opened?.forget();
    if (location.hash === hash) history.pushState(null, '', routeOf(puzzle));
  });
  opened = {
    hash,
    puzzle,
    forget() {
      unsubscribe();
      opened = null;
    },
  };
}

function refuse(fault: LinkFault): void {
  history.replaceState(null, '', routeOf(usePage.getState().puzzle));
  notify({ topic: 'link', tone: 'error', text: (t) => t.shell.brokenLink[fault] });
}

async function openLink(hash: string, puzzle: Puzzle, query: URLSearchParams): Promise<void> {
  const desk = DESKS[puzzle];
  const overLink = opened?.puzzle === puzzle;
  const text: Words | undefined = desk.hasEdits() ? (t) => t.shell.linkOpened : undefined;
  const show = (open: () => void) => (overLink ? desk.passing(open) : open());
  opened?.forget();
  if (puzzle === 'wheels') {
    const linked = readWheelsQuery(query);
    if (typeof linked === 'string') return refuse(linked);
    show(() => openPosition(linked.start, linked.moves, text));
    if (wheelsDesk.use.getState().mode === 'watch') wheelsDesk.seek(linked.cursor);
  } else {
    const linked = await readCourtyardQuery(query);
    if (location.hash !== hash) return;
    if (typeof linked === 'string') return refuse(linked);
    show(() => openYard(linked.start, linked.moves, text));
    courtyardDesk.seek(linked.cursor);
  }
  dismiss('link');
  dismiss('input');
  watchForChange(hash, puzzle);
}

async function follow(): Promise<void> {
  const { hash } = location;
  const [, path = '', query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/.exec(hash) ?? [];
  if (path === '') return history.replaceState(null, '', routeOf(usePage.getState().puzzle));
  if (path !== 'courtyard' && path !== 'wheels') return refuse('route');

  const staysOnPage = usePage.getState().puzzle === path;
  if (query && opened?.hash !== hash) {
    const opening = openLink(hash, path, new URLSearchParams(query));
    usePage.setState({ puzzle: path });
    await opening;
    if (location.hash !== hash && !opened) history.replaceState(null, '', routeOf(path));
  } else if (!query && staysOnPage && opened?.puzzle === path) {
    // Back from a link, to what was there before it.
    opened.forget();
    DESKS[path].bringBack();
  } else usePage.setState({ puzzle: path });
}

export async function followAddress(): Promise<void> {
  addEventListener('hashchange', () => void follow());
  usePage.subscribe(
    ({ puzzle }, before) => puzzle !== before.puzzle && DESKS[before.puzzle].pause(),
  );
  await follow();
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
