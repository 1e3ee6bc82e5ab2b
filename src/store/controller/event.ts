/** An event is a pure function that makes the next state. These are the parts that all events use. */
import type { Ask, Definition, PuzzleTypes } from '../model/definition';
import { documentsIn, isUnderWay } from '../model/records';
import type { RecordMap, SavedRecord, UserDocument } from '../model/records';
import { keptIn, NOT_PLAYING, timePlayed, type Screen, type State } from './state';

/** All that an event may know of the world. */
export interface Context {
  readonly definition: Definition;
  readonly records: RecordMap;
  /** The way in which the person has chosen to play new games. */
  readonly way: string;
  readonly today: string;
  readonly now: number;
  /** The `updated` of a document that this event changes. */
  readonly changed: number;
  newId(length?: number): string;
}

export type Event<Details extends unknown[] = []> = (
  state: State,
  context: Context,
  ...details: Details
) => State;

/** What a screen lacks, and how to ask the worker for it. The reply is one more event. */
export interface Question {
  /** While these stay the same, it is the same question. */
  readonly about: readonly unknown[];
  ask(ask: Ask, reply: (event: Event) => void): void;
}

/** Newest first. A document that names this puzzle holds this puzzle's types. */
export const documentsOf = <T extends PuzzleTypes, Kind extends UserDocument['kind']>(
  { records, definition }: { records: RecordMap; definition: Definition<T> },
  kind: Kind,
) =>
  documentsIn(records).filter(
    (document) => document.puzzle === definition.name && document.kind === kind,
  ) as (UserDocument<T> & { kind: Kind })[];

export const queueSave = (state: State, record: SavedRecord): State => ({
  ...state,
  toSave: [...state.toSave, record],
});

/** Stops the game's clock, and saves its time. */
export function stopClock(state: State, context: Context): State {
  const { screen } = state;
  if (screen.mode !== 'play' || !screen.game || screen.clockStarted === null) return state;
  const game = { ...screen.game, milliseconds: timePlayed(state, context.now) };
  const stopped = { ...state, screen: { ...screen, game, clockStarted: null } };
  // Passing time must not bring back a game that was deleted.
  return context.records.get(game.id)?.updated === game.updated
    ? queueSave(stopped, game)
    : stopped;
}

/** The clock runs from a game's first move to its last, and only while the game is in sight. */
export function runClock(state: State, context: Context, isInSight: boolean): State {
  const { screen } = state;
  if (screen.mode !== 'play') return state;
  if (!isInSight || !isUnderWay(screen.game)) return stopClock(state, context);
  if (screen.clockStarted !== null) return state;
  return { ...state, screen: { ...screen, clockStarted: context.now } };
}

/** Puts another board on screen. The mode that is left keeps its own. */
export function show(state: State, context: Context, screen: Screen): State {
  const stopped = stopClock(state, context);
  return { ...stopped, ...NOT_PLAYING, kept: keptIn(stopped), screen };
}
