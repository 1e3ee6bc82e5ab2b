/** The events that bring a screen back: from a saved view, from Recent, and after another tab's work. */
import { bytesIn } from '../model/records';
import type { Mode, Reference, UserDocument, ViewRecord } from '../model/records';
import type { Renaming } from '../storage/saving';
import { documentsOf, stopClock, type Context } from './event';
import { showLesson } from './learn';
import { openGame, showGame } from './play';
import { keptIn, modeIn, NOT_PLAYING, puzzleIn, type State } from './state';
import { atPlace, openDraft, openUnsaved, placeIn, screenOf, showPuzzle, withDraft } from './watch';

/** Browsers limit the size of an entry of their history, which holds the view. */
const MAX_UNSAVED_BYTES = 1e6;

export function setMode(state: State, context: Context, mode: Mode) {
  if (mode === modeIn(state)) return state;
  if (mode === 'play') return showGame(state, context);
  return mode === 'learn' ? showLesson(state, context) : showPuzzle(state, context, mode);
}

export function viewOf(state: State, context: Context): ViewRecord {
  const { puzzle, game, lesson } = keptIn(state);
  const { name } = context.definition;
  function wholeIfUnsaved<Whole extends UserDocument>(document: Whole): Whole | Reference {
    const { id, updated } = document;
    const isWhole = !context.records.has(id) && bytesIn(document) <= MAX_UNSAVED_BYTES;
    return isWhole ? document : { id, updated };
  }
  return {
    ...placeIn(puzzle),
    kind: 'view',
    id: `view/${name}`,
    puzzle: name,
    updated: 0,
    mode: modeIn(state),
    draft: wholeIfUnsaved(puzzle.draft),
    left: puzzle.left,
    game: game && wholeIfUnsaved(game),
    lesson,
    options: state.options,
    typed: state.typed?.text ?? null,
  };
}

/** The document as it is saved now, or the copy that a conflict made of this very version. */
function find<Whole extends UserDocument>(saved: readonly Whole[], wanted: Whole | Reference) {
  const { id, updated } = wanted;
  return (
    saved.find((each) => each.updated === updated && each.id.startsWith(id)) ??
    saved.find((each) => each.id === id) ??
    ('kind' in wanted ? wanted : undefined)
  );
}

export function restoreView(before: State, context: Context, view: ViewRecord): State {
  const { definition } = context;
  const state = stopClock(before, context);
  const draft = find(documentsOf(context, 'draft'), view.draft);
  const bare = draft ? screenOf(definition, draft, 'watch') : keptIn(state).puzzle;
  const isUnchanged = draft?.updated === view.draft.updated;
  const fits = isUnchanged && definition.areLegal(bare.timeline.start, view.moves);
  const puzzle = fits ? { ...atPlace(bare, view), left: view.left } : bare;
  const found = view.game && find(documentsOf(context, 'game'), view.game);
  const current = keptIn(state).game;
  // The time that has just been played is not in the records yet.
  const game = current?.id === found?.id ? current : (found ?? null);
  const restored: State = {
    ...state,
    ...NOT_PLAYING,
    screen: { ...puzzle, mode: 'watch' },
    kept: { puzzle, game, lesson: view.lesson },
    options: view.options,
    typed: isUnchanged && view.typed !== null ? { text: view.typed } : null,
  };
  return view.mode === 'play' && game
    ? openGame(restored, context, game)
    : setMode(restored, context, view.mode);
}

export function openDocument(state: State, context: Context, document: UserDocument): State {
  if (document.kind === 'draft') return openDraft(state, context, document);
  if (document.kind === 'moves') return openUnsaved(state, context, document.timeline);
  if (document.kind !== 'game') return state;
  const stopped = stopClock(state, context);
  const { game } = keptIn(stopped);
  return openGame(stopped, context, game?.id === document.id ? game : document);
}

/** Shows each open document as another tab has saved it, or under the id that a conflict gave it. */
export function followRecords(
  state: State,
  { definition, records }: Context,
  renaming?: Renaming,
): State {
  function latest<Open extends UserDocument>(open: Open): Open {
    if (open.id === renaming?.from) return { ...open, id: renaming.to };
    const saved = records.get(open.id);
    // Time on another tab's clock is no news. The cast is safe, since a document keeps its kind.
    return saved && saved.updated > open.updated ? (saved as Open) : open;
  }
  const { screen } = state;
  const kept = keptIn(state);
  const [draft, game] = [latest(kept.puzzle.draft), kept.game && latest(kept.game)];
  if (draft === kept.puzzle.draft && game === kept.game) return state;

  const puzzle = { ...kept.puzzle, draft };
  let next = {
    ...state,
    screen: puzzleIn(state) ? puzzle : screen,
    kept: { ...kept, puzzle, game },
  };
  if (screen.mode === 'play' && game !== screen.game) {
    const isOurs = game?.timeline === screen.game?.timeline;
    const clockStarted = isOurs ? screen.clockStarted : null;
    next = { ...next, ...(!isOurs && NOT_PLAYING), screen: { ...screen, game, clockStarted } };
  }
  return draft.draft === kept.puzzle.draft.draft ? next : withDraft(next, definition, draft);
}
