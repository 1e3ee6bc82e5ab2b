/** The rules of a game: what is saved, what counts as help, and what earns a result. */
import type { PuzzleTypes, TimelineOf } from '../model/definition';
import { newHeader, type GameDocument } from '../model/records';
import { follow } from '../subscribe';
import {
  hintIn,
  isByMethod,
  isOnShow,
  solutionIn,
  type Context,
  type TimelineWriter,
} from './state';
import { isAtEnd, madeMoves, withFuture } from '../model/timeline';
import { createClock, timePlayed } from '../game/clock';
import { isDay } from '../model/days';
import { createDealing, type Dealing } from '../game/dealing';
import { DAILY_LEVEL, type Game } from '../game/game';
import { helpId, helpRecord, moreHelp, type Help } from '../game/helpUsed';
import { resultRecord } from '../model/results';

export interface Games<T extends PuzzleTypes> extends Dealing<T> {
  readonly writer: TimelineWriter<T>;
  noteHelp(start: T['start'], help: Help): void;
  /** The level to offer: after the player's own win the next one, and otherwise the same again. */
  nextLevel(game: Game<T>): string;
  saveTime(): void;
  start(signal: AbortSignal): void;
}

export function createGames<T extends PuzzleTypes>(context: Context<T>): Games<T> {
  const { definition, store, records, documents, settings, page } = context;
  const clock = createClock(context);
  const dealing = createDealing(context, clock.saveTime);

  const noteHelp = (start: T['start'], help: Help) =>
    records.merge(helpRecord(definition, start, help));

  function helpWith({ timeline, help }: GameDocument<T>): Help {
    const record = records.get(helpId(definition, timeline.start));
    return record?.kind === 'help' ? moreHelp(help, record.help) : help;
  }

  function keepResult(game: GameDocument<T>): void {
    const { puzzle, level, seed, help, byMethod, par, milliseconds } = game;
    const day = level === DAILY_LEVEL && isDay(seed) ? seed : '';
    const moves = game.timeline.cursor;
    records.merge(resultRecord({ puzzle, level, day, help, byMethod, par, milliseconds, moves }));
  }

  function save(before: GameDocument<T>, next: TimelineOf<T>, stepped: boolean): void {
    const won = definition.isFinished(next.start, madeMoves(next));
    const isPerfect = won && next.cursor === before.par;
    const hasUsedMethod = isByMethod(context) || (before.byMethod && before.timeline.cursor > 0);
    const byMethod = hasUsedMethod && !isPerfect;
    const game = {
      ...before,
      timeline: won ? withFuture(next, []) : next,
      won,
      help: helpWith(before),
      byMethod,
      milliseconds: timePlayed(store.getState()),
    };
    store.setState({ game, stepped, clockStarted: null });
    documents.save(game);
    if (won && !game.bySolver) keepResult(game);
  }

  const writer: TimelineWriter<T> = {
    seek(next, stepped) {
      const { game } = store.getState();
      // Looking back over a finished game does not change it.
      if (game?.won) store.setState({ game: { ...game, timeline: next }, stepped });
      else if (game) save(game, next, stepped);
    },

    branch(next, stepped, author) {
      const { game } = store.getState();
      // A stray move after the last one must not spoil a win.
      if (!game || (game.won && isAtEnd(game.timeline))) return;
      const bySolver = author === 'solver';
      if (bySolver) noteHelp(next.start, 'solution');
      // Another try is another document, so that the finished game stays in Recent.
      save({ ...game, ...(game.won && newHeader(game.puzzle)), bySolver }, next, stepped);
    },

    // After the solver's moves, or a win, a move by hand is the player's own even if it is the same.
    reusesNextMove() {
      const { game } = store.getState();
      return !game?.won && !game?.bySolver;
    },
  };

  /** Help counts when it is on the screen, and not when it is asked for. */
  function noteHelpOnShow(): void {
    const state = store.getState();
    if (!isOnShow(context)) return;
    if (state.mode === 'watch' && solutionIn(state)?.moves.length) {
      noteHelp(state.watched.start, 'solution');
    }
    if (state.mode !== 'play' || !state.game) return;
    const { timeline, won } = state.game;
    if (won && isAtEnd(timeline)) return;
    if (hintIn(state)) noteHelp(timeline.start, 'hints');
    // Before the first move, the coach can only tell the fewest moves, which is no secret.
    if (settings.get('coach') && timeline.cursor > 0) noteHelp(timeline.start, 'coach');
  }

  return {
    ...dealing,
    writer,
    saveTime: clock.saveTime,

    noteHelp,

    playOwn(start) {
      // Watch shows the way from where the board stands, which may not be its start.
      if (store.getState().mode === 'watch') noteHelp(start, 'solution');
      dealing.playOwn(start);
    },

    nextLevel({ level, won, bySolver }) {
      const canRepeat = definition.levels.has(level) && level !== DAILY_LEVEL;
      return canRepeat && (!won || bySolver) ? level : definition.levels.after(level);
    },

    start(signal: AbortSignal): void {
      clock.start(signal);
      follow([store, page, records.store], signal, noteHelpOnShow);
    },
  };
}
