/** Moves along the timeline on show: by hand, by typed moves, or on a timer. */
import { dequal } from 'dequal';
import type { PuzzleTypes, TimelineOf } from '../model/definition';
import { prefersReducedMotion } from '../model/host';
import { subscribe } from '../subscribe';
import { adviceIn, hidesSolution, timelineIn, type Context, type TimelineWriter } from './state';
import { isAtEnd, withCursor, withFuture, withMove } from '../model/timeline';

/** With reduced motion there is nothing to wait for, only a moment to see each position. */
const REDUCED_PACE = 160;

export interface Playback<T extends PuzzleTypes = PuzzleTypes> {
  timeline(): TimelineOf<T>;
  /** How many milliseconds one move takes. */
  pace(): number;
  toggle(): void;
  playTo(cursor: number): void;
  pause(): void;
  seek(cursor: number): void;
  step(direction: 1 | -1): void;
  move(made: T['move']): void;
  /** Plays the moves from here, or after those that are still waiting to be played. */
  enter(moves: readonly T['move'][]): void;
  solveFromHere(): void;
  start(signal: AbortSignal): void;
}

export function createPlayback<T extends PuzzleTypes>(
  context: Context<T>,
  writer: () => TimelineWriter<T>,
): Playback<T> {
  const { definition, store, settings, host, page } = context;
  const timeline = () => timelineIn(store.getState());
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    clearTimeout(timer);
    if (store.getState().playingTo !== null) store.setState({ playingTo: null, isQueue: false });
  }

  function pace(): number {
    const normal = definition.pace(timeline().start);
    const reduced = prefersReducedMotion(host) ? Math.min(normal, REDUCED_PACE) : normal;
    return reduced / settings.get('speed');
  }

  function showAt(cursor: number, stepped: boolean): void {
    const next = withCursor(timeline(), cursor);
    if (next !== timeline()) writer().seek(next, stepped);
  }

  function tick(): void {
    const { playingTo } = store.getState();
    if (playingTo === null) return;
    showAt(timeline().cursor + 1, true);
    if (isAtEnd(timeline()) || timeline().cursor >= playingTo) pause();
    else timer = setTimeout(tick, pace());
  }

  function playTo(cursor: number, isQueue = false): void {
    pause();
    if (isAtEnd(timeline())) return;
    store.setState({ playingTo: cursor, isQueue });
    tick();
  }

  function seek(cursor: number, stepped = false): void {
    pause();
    showAt(cursor, stepped);
  }

  function enter(moves: readonly T['move'][]): void {
    const now = timeline();
    if (moves.length === 0) return;
    if (store.getState().isQueue) {
      return writer().branch({ ...now, moves: [...now.moves, ...moves] }, true, 'player');
    }
    writer().branch(withFuture(now, moves), false, 'player');
    playTo(Infinity, true);
  }

  function solveFromHere(): void {
    const rest = adviceIn(store.getState())?.rest;
    if (!rest?.length) return;
    writer().branch(withFuture(timeline(), rest), false, 'solver');
    playTo(Infinity);
  }

  function play(): void {
    if (!isAtEnd(timeline())) return playTo(Infinity);
    // In a game, Play only redoes: it neither gives the game up nor rewinds it.
    if (hidesSolution(store.getState()) || timeline().moves.length === 0) return;
    if (adviceIn(store.getState())?.rest?.length) return solveFromHere();
    seek(0);
    store.setState({ playingTo: Infinity });
    timer = setTimeout(tick, pace());
  }

  function move(made: T['move']): void {
    if (store.getState().isQueue) return enter([made]);
    pause();
    const now = timeline();
    const follows = writer().reusesNextMove() && dequal(made, now.moves[now.cursor]);
    if (follows) showAt(now.cursor + 1, true);
    else writer().branch(withMove(now, made), true, 'player');
  }

  return {
    timeline,
    pace,
    playTo,
    pause,
    seek,
    move,
    enter,
    solveFromHere,
    step: (direction: 1 | -1): void => seek(timeline().cursor + direction, true),
    toggle: (): void => (store.getState().playingTo === Infinity ? pause() : play()),
    start(signal: AbortSignal): void {
      subscribe(page, signal, ({ puzzle }) => puzzle !== definition.name && pause());
      signal.addEventListener('abort', pause);
    },
  };
}
