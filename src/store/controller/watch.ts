/**
 * The events of Watch and Edit. Stepping along a solution is only looking. A move by hand makes a
 * new puzzle, whose solution then follows it on the timeline.
 */
import { dequal } from 'dequal';
import type {
  Definition,
  Draft,
  Move,
  Solution,
  Start,
  TimelineOf,
  Variant,
} from '../model/definition';
import { newHeader, sameContent, type DraftDocument, type Place } from '../model/records';
import { continues, madeMoves, timelineOf, withCursor } from '../model/timeline';
import { documentsOf, queueSave, show, type Context, type Question } from './event';
import { draftIn, keptIn, NOT_PLAYING, puzzleIn, type PuzzleScreen, type State } from './state';

/** Fewer moves than this off the solution are likely an accident, and make no document. */
const MIN_SAVED_MOVES = 3;

export const unsavedDraft = (
  { name, drafts }: Definition,
  start: Start,
  id: string,
): DraftDocument => ({ ...newHeader(name, id), kind: 'draft', draft: drafts.of(start) });

export const screenOf = (
  { drafts, firstVariant }: Definition,
  draft: DraftDocument,
  mode: PuzzleScreen['mode'],
): PuzzleScreen => ({
  mode,
  draft,
  timeline: timelineOf(drafts.startOf(draft.draft)),
  own: 0,
  variant: firstVariant,
  solution: null,
  left: [],
});

export const placeIn = ({ timeline, own, variant }: PuzzleScreen) => ({
  moves: timeline.moves,
  cursor: timeline.cursor,
  own,
  variant,
});

/** Moves after the person's own stay only if the worker finds them to be the solution. */
export function atPlace(
  screen: PuzzleScreen,
  { moves, cursor, own, variant }: Place,
): PuzzleScreen {
  const timeline = withCursor(timelineOf(screen.timeline.start, moves), cursor);
  return { ...screen, timeline, own: Math.min(own, moves.length), variant, solution: null };
}

/** The puzzle that the person's own moves have made. */
export const startReached = (
  { reversible }: Definition,
  { timeline: { start, moves }, own }: PuzzleScreen,
): Start => (own > 0 && reversible?.startAfter(start, moves.slice(0, own))) || start;

function withSolution(screen: PuzzleScreen, solution: Solution) {
  const { timeline, own } = screen;
  const ahead = timeline.moves.slice(own);
  // Moves from a link or a reload that are not the solution are somebody's own.
  if (ahead.length > 0 && !dequal(ahead, solution.moves)) {
    return { ...screen, own: timeline.moves.length };
  }
  const moves = [...timeline.moves.slice(0, own), ...solution.moves];
  return { ...screen, solution, timeline: { ...timeline, moves } };
}

export function puzzleQuestion(screen: PuzzleScreen, definition: Definition): Question | null {
  const { start, moves } = screen.timeline;
  if (screen.solution || !definition.isComplete(start)) return null;
  return {
    about: [start, moves, screen.own, screen.variant],
    ask: (ask, reply) =>
      definition.solve(ask, screen, (solution) =>
        reply((state) => ({ ...state, screen: withSolution(keptIn(state).puzzle, solution) })),
      ),
  };
}

/** In Watch, or in the editor if it is not complete. */
export function openDraft(
  state: State,
  context: Context,
  draft: DraftDocument,
  place?: Place,
): State {
  const screen = screenOf(context.definition, draft, 'watch');
  const opened = context.definition.isComplete(screen.timeline.start)
    ? atPlace(screen, place ?? placeIn(screen))
    : { ...screen, mode: 'edit' as const };
  return { ...show(state, context, opened), typed: null };
}

/** Opens an example, a link or a checked case, which is saved only if it is changed. */
export function openUnsaved(
  state: State,
  context: Context,
  { start, ...place }: Partial<Place> & { start: Start },
): State {
  const { definition, newId } = context;
  const { moves = [], cursor = 0, own = 0, variant = definition.firstVariant } = place;
  const draft = unsavedDraft(definition, start, newId());
  return openDraft(state, context, draft, { moves, cursor, own, variant });
}

/** Opens and saves a puzzle that the person has brought, once however often they bring it. */
export function openSaved(state: State, context: Context, start: Start): State {
  const { definition, records, changed, newId } = context;
  const { draft: shown, timeline } = keptIn(state).puzzle;
  // The draft on show keeps its history.
  if (records.has(shown.id) && dequal(timeline.start, start))
    return openDraft(state, context, shown);
  const fresh = unsavedDraft(definition, start, newId());
  const twin = documentsOf(context, 'draft').find((other) => sameContent(other, fresh));
  const draft = { ...(twin ?? fresh), updated: changed };
  return queueSave(openDraft(state, context, draft), draft);
}

/** Opens the editor on a new document, which is saved with its first change. */
export function beginDraft(state: State, context: Context, start: Start): State {
  const draft = unsavedDraft(context.definition, start, context.newId());
  const screen = { ...screenOf(context.definition, draft, 'edit'), previous: draftIn(state) };
  return { ...show(state, context, screen), typed: null };
}

/** Shows a changed draft. Text that could not be read is in no document, so it stays in its field. */
export function withDraft(state: State, definition: Definition, draft: DraftDocument): State {
  const puzzle = screenOf(definition, draft, keptIn(state).puzzle.mode);
  const typed = state.typed?.problem ? state.typed : null;
  if (puzzleIn(state)) return { ...state, ...NOT_PLAYING, screen: puzzle, typed };
  return { ...state, kept: { ...state.kept, puzzle }, typed };
}

export function edit(
  state: State,
  { definition, records, changed, newId }: Context,
  change: (draft: Draft) => Draft,
): State {
  const before = keptIn(state).puzzle.draft;
  // If another tab's change came in mid-drag, each keeps its own.
  const isOvertaken = (records.get(before.id)?.updated ?? 0) > before.updated;
  const id = isOvertaken ? newId() : before.id;
  const draft = { ...before, id, draft: change(before.draft), updated: changed };
  return draft.draft === before.draft
    ? state
    : queueSave(withDraft(state, definition, draft), draft);
}

/** Undo for -1, and redo for 1. Undoing a blank board goes back to the document before it. */
export function stepEdits(state: State, context: Context, by: 1 | -1) {
  const { definition } = context;
  const { previous } = keptIn(state).puzzle;
  if (!previous || by > 0) return edit(state, context, (it) => definition.drafts.stepped(it, by));
  const saved = documentsOf(context, 'draft').find(({ id }) => id === previous.id);
  return withDraft(state, definition, saved ?? previous);
}

/** The editor starts from the position that the person's own moves reach. */
export function showPuzzle(state: State, context: Context, mode: PuzzleScreen['mode']): State {
  const { definition } = context;
  const { puzzle } = keptIn(state);
  if (mode === 'watch') return show(state, context, { ...puzzle, mode });
  const start = startReached(definition, puzzle);
  const editor = show(state, context, screenOf(definition, puzzle.draft, mode));
  if (start === puzzle.timeline.start) return editor;
  if (puzzle.draft.updated === 0) return beginDraft(editor, context, start);
  return edit(editor, context, (draft) => definition.drafts.withStart(draft, start));
}

/** Watches another solution of the same position, from its beginning. */
export function setVariant(state: State, context: Context, variant: Variant): State {
  const { puzzle } = keptIn(state);
  const own = context.definition.reversible ? puzzle.own : 0;
  const left = own > 0 ? puzzle.left : [];
  const place = { moves: puzzle.timeline.moves.slice(0, own), cursor: own, own, variant };
  return show(state, context, { ...atPlace(puzzle, place), mode: 'watch', left });
}

/** Plays other moves in place of the solution. Unless they tie with it, they become own moves. */
export function watchMoves(state: State, context: Context, moves: readonly Move[]) {
  const { puzzle } = keptIn(state);
  const { timeline, own } = puzzle;
  const all = [...timeline.moves.slice(0, own), ...moves];
  const place = { moves: all, cursor: own, own, variant: context.definition.firstVariant };
  return { ...show(state, context, atPlace(puzzle, place)), playingTo: Infinity };
}

/** Drops all the person's own moves. */
export function backToSolution(state: State, context: Context) {
  const { puzzle } = keptIn(state);
  const place = puzzle.left.find(({ own }) => own === 0);
  const first = { moves: [], cursor: 0, own: 0, variant: puzzle.variant };
  return show(state, context, { ...atPlace(puzzle, place ?? first), left: [] });
}

/** Null unless the board stands just after a move by hand. */
export function withMoveUndone(screen: PuzzleScreen) {
  const { timeline, left, variant } = screen;
  const [last, own] = [left.at(-1), screen.own - 1];
  if (!last || timeline.cursor !== screen.own || own < last.cursor) return null;
  if (own === last.cursor) return { ...atPlace(screen, last), left: left.slice(0, -1) };
  return atPlace(screen, { moves: timeline.moves.slice(0, own), cursor: own, own, variant });
}

/** Saved moves are only ever extended, so that taking another way loses none of them. */
function saveMoves(state: State, context: Context, all: TimelineOf) {
  const others = documentsOf(context, 'moves');
  if (others.some((other) => continues(other.timeline, all))) return state;
  const header =
    others.find((other) => continues(all, other.timeline)) ??
    newHeader(context.definition.name, context.newId());
  const timeline = withCursor(all, Infinity);
  return queueSave(state, { ...header, kind: 'moves', timeline, updated: context.changed });
}

/** Takes a timeline whose moves, up to its end, are now the person's own. */
export function withOwnMoves(state: State, context: Context, timeline: TimelineOf): State {
  const screen = keptIn(state).puzzle;
  if (!context.definition.areLegal(timeline.start, timeline.moves)) return state;
  const goesOn =
    screen.left.length > 0 && (state.isPlayingTyped || screen.timeline.cursor === screen.own);
  const left = goesOn ? screen.left : [...screen.left, placeIn(screen)];
  const own = timeline.moves.length;
  const next = { ...state, screen: { ...screen, timeline, own, left, solution: null } };
  const offSolution = own - Math.min(...left.map(({ cursor }) => cursor));
  return offSolution < MIN_SAVED_MOVES ? next : saveMoves(next, context, timeline);
}

/** Whether a move by hand only takes back the last one. */
export const turnsBack = (
  { reversible }: Definition,
  { timeline }: PuzzleScreen,
  move: Move,
): boolean => dequal(reversible?.inverseOf(move), madeMoves(timeline).at(-1));
