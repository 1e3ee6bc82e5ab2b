/** One puzzle in one tab: its mode, the documents that it shows, and all that can be done to them. */
import { dequal } from 'dequal';
import { createStore } from 'zustand/vanilla';
import type { Source } from '../../core/text/decode';
import type { SharedStores } from './shared';
import type { Definition, PuzzleTypes } from '../model/definition';
import type { UserDocument } from '../model/records';
import type { RecordMap } from '../documents/recordStore';
import { createGames, type Games } from './play';
import { createLessons, type Lessons } from './learn';
import { follow, subscribe, type ReadonlyStore } from '../subscribe';
import { createEditor, showing, unsavedDraft, type Editor } from '../workspace/editing';
import { createPlayback, type Playback } from './playback';
import { createSavedView, type ViewRecord } from './view';
import { keepSolved } from '../workspace/solving';
import { hintDegreeIn, isOnShow, latestAdviceIn, NOT_PLAYING, timelineIn } from './state';
import type { Context, Mode, WorkspaceState } from './state';
import { timelineOf } from '../model/timeline';
import { createWatchWriter } from './watch';

/** Without a type argument, it is a workspace as shared code sees it: of either puzzle. */
export interface Workspace<T extends PuzzleTypes = PuzzleTypes> {
  readonly definition: Definition<T>;
  readonly store: ReadonlyStore<WorkspaceState<T>>;
  readonly playback: Playback<T>;
  readonly editor: Editor<T>;
  readonly games: Games<T>;
  readonly lessons: Lessons<T>;
  readonly view: { take(): ViewRecord<T>; restore(view: ViewRecord<T>): void };
  setMode(mode: Mode): void;
  /** Where hints come by degrees, each call shows more. */
  hint(): void;
  /** Watches that one of the puzzle's solutions, from its beginning. */
  setVariant(variant: T['variant']): void;
  setOptions(change: Partial<T['options']>): void;
  setTyped(typed: WorkspaceState['typed']): void;
  openInput(input: T['input'], source: Source, edited?: T['draft']): void;
  openDocument(document: UserDocument<T>): void;
  start(signal: AbortSignal): void;
}

function firstState<T extends PuzzleTypes>(definition: Definition<T>): WorkspaceState<T> {
  return {
    ...NOT_PLAYING,
    ...showing({ definition }, unsavedDraft({ definition }, definition.firstStart)),
    mode: 'watch',
    options: definition.firstOptions,
    game: null,
    clockStarted: null,
    lesson: null,
    hinted: null,
    solved: null,
    advised: null,
  };
}

export function createWorkspace<T extends PuzzleTypes>(
  definition: Definition<T>,
  shared: SharedStores,
): Workspace<T> {
  const store = createStore(() => firstState(definition));
  const context: Context<T> = { ...shared, definition, store };
  const { worker, records, page } = shared;
  const editor = createEditor(context);
  const games = createGames(context);
  const watchWriter = createWatchWriter(context);
  const lessons = createLessons(context, games.deal);
  const writers = {
    watch: watchWriter,
    edit: watchWriter,
    play: games.writer,
    learn: lessons.writer,
  };
  const playback = createPlayback(context, () => writers[store.getState().mode]);

  /** Shows each open document as it is now saved, whether this tab saved it or another. */
  function followRecords(now: RecordMap, before: RecordMap): void {
    function changed<Open extends UserDocument>(open: Open): Open | undefined {
      const saved = now.get(open.id);
      // The cast is safe, since a document keeps its kind and its puzzle.
      return saved === before.get(open.id) ? undefined : (saved as Open | undefined);
    }
    const state = store.getState();
    const draft = changed(state.draft);
    // Text that could not be read is in no document, so it stays in its field.
    const typed = state.typed?.problem ? state.typed : null;
    const isOnScreen = state.mode === 'watch' || state.mode === 'edit';
    if (draft)
      store.setState({ ...(isOnScreen && NOT_PLAYING), ...showing(context, draft), typed });
    const game = state.game && changed(state.game);
    if (!game) return;
    const isOurs = game.timeline === state.game?.timeline;
    store.setState(isOurs ? { game } : { game, clockStarted: null, stepped: false });
  }

  /** Play needs a game and Learn a lesson, unless something else is being opened. */
  function dealIfNone(): void {
    const { mode, game, lesson } = store.getState();
    if (!isOnShow(context) || worker.isBusy('open')) return;
    if (mode === 'play' && !game) games.deal(definition.levels.first);
    if (mode === 'learn' && !lesson) lessons.resume();
  }

  return {
    definition,
    store,
    playback,
    editor,
    games,
    lessons,
    view: createSavedView(context),

    setMode(mode) {
      worker.cancel('open');
      store.setState({ ...NOT_PLAYING, mode });
      dealIfNone();
    },

    hint: () =>
      store.setState((state) => ({
        hinted: {
          timeline: timelineIn(state),
          step: latestAdviceIn(state)?.advice.step,
          degree: hintDegreeIn(state) + 1,
        },
      })),

    setVariant(variant) {
      const { start } = store.getState().watched;
      // A copy of the start is solved afresh, even if the variant is the same as before.
      const watched = timelineOf<T['start'], T['move']>({ ...start });
      store.setState({ ...NOT_PLAYING, mode: 'watch', variant, watched, detour: null });
    },

    setOptions: (change) =>
      store.setState(({ options }) => ({ options: { ...options, ...change } })),

    setTyped: (typed) => store.setState({ typed }),

    openInput(input, _source, edited) {
      const start = definition.text.startIn(input, edited);
      const { draft } = store.getState();
      if (!start) return;
      // If the text gives the same puzzle, the draft stays, with its history.
      const isShown =
        records.get(draft.id) && dequal(start, definition.drafts.startOf(draft.draft));
      if (isShown && definition.drafts.isComplete(draft.draft)) editor.open(draft);
      else editor.openAndSave(start);
    },

    openDocument(document) {
      if (document.kind === 'draft') editor.open(document);
      if (document.kind === 'game') games.open(document);
      if (document.kind === 'moves') {
        const { start, moves, cursor } = document.timeline;
        editor.openUnsaved(start, moves, cursor);
      }
      page.setState({ puzzle: definition.name });
    },

    start(signal) {
      subscribe(records.store, signal, followRecords);
      playback.start(signal);
      games.start(signal);
      lessons.start(signal);
      follow([page, worker.jobsEnded], signal, dealIfNone);
      keepSolved(context, signal);
    },
  };
}
