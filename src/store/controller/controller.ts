/**
 * The one owner of a puzzle's state. An event makes the next state, and then the controller asks
 * the worker, saves, and updates the address. A reply, or a beat of playback, is one more event.
 */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { sameItems } from '../../core/lists';
import { SHORTEST, type Definition, type PuzzleTypes } from '../model/definition';
import { prefersReducedMotion } from '../model/host';
import { randomId } from '../model/records';
import { timeOfChange } from '../storage/documents';
import { runClock, type Context, type Event, type Question } from './event';
import { lessonQuestion } from './learn';
import { adviceQuestion, pause, release, tick } from './moves';
import { gameQuestion } from './play';
import type { Shared } from './shared';
import { boardIn, NOT_PLAYING, type State } from './state';
import { puzzleQuestion, screenOf, unsavedDraft } from './watch';

/** With reduced motion there is nothing to wait for, only a moment to see each position. */
const REDUCED_PACE = 160;

export type ReadonlyStore<Value> = Omit<StoreApi<Value>, 'setState'>;

/** What one puzzle adds to the flow of every event. */
export interface Extras<T extends PuzzleTypes> {
  /** The way in which new games are played. */
  way?(): string;
  /** A pure function that makes the puzzle's own options fit the next state. */
  fitOptions(next: State<T>, before: State<T>): T['options'];
  /** Brings the puzzle's own stores up to date, and asks the worker what they need. */
  afterEvent(state: State<T>, before: State<T>): void;
}

function firstState(definition: Definition): State {
  const draft = unsavedDraft(definition, definition.firstStart, randomId());
  const puzzle = screenOf(definition, draft, 'watch');
  const kept = { puzzle, game: null, lesson: null };
  const options = definition.firstOptions;
  return { ...NOT_PLAYING, screen: puzzle, kept, options, gesture: null, typed: null, toSave: [] };
}

function questionOf(state: State, definition: Definition) {
  const { screen } = state;
  if ('draft' in screen) return puzzleQuestion(screen, definition);
  if (screen.mode === 'play' && screen.wanted) return gameQuestion(screen.wanted, definition);
  if (screen.mode === 'learn' && screen.wanted) return lessonQuestion(screen.wanted, definition);
  return adviceQuestion(state, definition);
}

export function createController<T extends PuzzleTypes>(
  definition: Definition<T>,
  { host, page, records, settings, worker, updateAddress }: Shared,
  extras: Extras<T>,
) {
  /** Events put in the state only what this definition gave them, so it has this puzzle's types. */
  const typed = (state: State) => state as State<T>;
  const store = createStore(() => typed(firstState(definition)));
  const lane = `solve ${definition.name}` as const;
  let asked: Question | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const currentContext = (): Context => ({
    definition,
    records: records.all(),
    way: extras.way?.() ?? SHORTEST,
    today: page.getState().today,
    now: Date.now(),
    changed: timeOfChange(records.all()),
    newId: randomId,
  });

  /** How many milliseconds one move of playback takes. */
  function pace(): number {
    const normal = definition.pace(boardIn(store.getState()).start);
    const reduced = prefersReducedMotion(host) ? Math.min(normal, REDUCED_PACE) : normal;
    return reduced / settings.get('speed');
  }

  /** A newer question cancels the last, so a reply is always about the state that it finds. */
  function askWorker(question: Question | null): void {
    if (question && asked && sameItems(question.about, asked.about)) return;
    worker.cancel(lane);
    asked = question;
    question?.ask(
      worker.inLane(lane, () => (asked = null)),
      handle,
    );
  }

  function setBeat(state: State<T>, before: State<T>): void {
    const hasMoved = boardIn(state).cursor !== boardIn(before).cursor;
    if (state.playingTo !== null && timer !== undefined && !hasMoved) return;
    clearTimeout(timer);
    timer = state.playingTo === null ? undefined : setTimeout(beat, pace());
  }

  function beat(): void {
    timer = undefined;
    handle(tick);
  }

  function handle<Details extends unknown[]>(event: Event<Details>, ...details: Details): void {
    const [before, context] = [store.getState(), currentContext()];
    const isOnShow = page.getState().puzzle === definition.name;
    const made = event({ ...before, toSave: [] }, context, ...details);
    const timed = typed(runClock(made, context, isOnShow && !host.window.document.hidden));
    const state = { ...timed, options: extras.fitOptions(timed, before) };

    store.setState(state, true);
    askWorker(isOnShow ? questionOf(state, definition) : null);
    records.put(...state.toSave);
    updateAddress();
    setBeat(state, before);
    extras.afterEvent(state, before);
  }

  /** For anything that the person does. A gesture that is under way ends first. */
  function act<Details extends unknown[]>(event: Event<Details>, ...details: Details): void {
    if (store.getState().gesture) handle(release);
    handle(event, ...details);
  }

  const readonlyStore: ReadonlyStore<State<T>> = store;
  return { store: readonlyStore, act, handle, pace, currentContext, pause: () => act(pause) };
}
