/** The events of a game: how it begins, what is saved, what counts as help, and its result. */
import { dequal } from 'dequal';
import { range } from '../../core/lists';
import { SHORTEST } from '../model/definition';
import type { Deal, Definition, Start, TimelineOf } from '../model/definition';
import { historyIn, historyWith, standingOn } from '../model/history';
import { DAILY_LEVEL, HELPS, isUnderWay, newHeader, preference } from '../model/records';
import type { Challenge, GameDocument, Help } from '../model/records';
import { hasBegunSomewhere, resultRecord, resultsIn } from '../model/results';
import { isAtEnd, madeMoves, timelineOf, withFuture } from '../model/timeline';
import { documentsOf, queueSave, show, stopClock, type Context, type Question } from './event';
import { boardIn, gameIn, hintIn, keptIn, timePlayed } from './state';
import type { PlayScreen, Replay, State, WantedGame } from './state';
import { openUnsaved, startReached } from './watch';

/** A new game differs from this many of the last ones, if that many other seeds can find one. */
const RECENT_GAMES = 10;
const MAX_RETRIES = 20;

export const openGame = (
  state: State,
  context: Context,
  game: GameDocument | null,
  wanted: WantedGame | null = null,
): State => show(state, context, { mode: 'play', game, wanted, clockStarted: null });

/** Asks for a game. The one on screen stays until that is dealt. */
function want(
  state: State,
  context: Context,
  wanted: Omit<WantedGame, 'way' | 'help'> & Partial<WantedGame>,
): State {
  const stopped = stopClock(state, context);
  const isForFewest = wanted.level === DAILY_LEVEL || wanted.ladder;
  const way = isForFewest ? SHORTEST : (wanted.way ?? context.way);
  return openGame(stopped, context, gameIn(stopped), { help: 'none', ...wanted, way });
}

/** With no seed, it is a random game that is none of the recent ones. */
export const deal = (
  state: State,
  context: Context,
  { level, seed, way }: { level: string; seed?: string; way?: string },
): State =>
  want(state, context, {
    level,
    way,
    seed: seed ?? context.newId(8),
    retries: seed === undefined ? MAX_RETRIES : 0,
  });

/**
 * The next game on the ladder of puzzles like this one. A game that was begun there comes first,
 * so that nobody climbs by walking away from a miss.
 */
export function climb(before: State, context: Context, like = boardIn(before).start): State {
  const { definition, records, newId } = context;
  const state = stopClock(before, context);
  const ladder = definition.levels.ladder(like);
  const begun = [keptIn(state).game, ...documentsOf(context, 'game')].find(
    (game) => game?.ladder && isUnderWay(game) && ladder.rungs.includes(game.level),
  );
  if (begun) return openGame(state, context, begun);
  const { level, due } = standingOn(ladder, historyIn(records, definition.name));
  if (due) return want(state, context, { level: due.level, seed: due.seed, ladder: 'again' });
  return want(state, context, { level, seed: newId(8), retries: MAX_RETRIES, ladder: 'new' });
}

/** After a game of a chosen level comes another of it, and after any other the ladder. */
export function nextGame(state: State, context: Context): State {
  const game = gameIn(state);
  const isChosen = game?.seed && !game.ladder && !game.challenge && game.level !== DAILY_LEVEL;
  return isChosen
    ? deal(state, context, { level: game.level, way: game.way })
    : climb(state, context);
}

/** "Try it by hand" comes straight from the solution, which counts as help. */
export function tryByHand(
  state: State,
  context: Context,
  start = startReached(context.definition, keptIn(state).puzzle),
  way?: string,
): State {
  const level = context.definition.levels.own(start);
  return want(state, context, { level, seed: '', start, way, help: 'solution' });
}

export interface LinkedGame {
  readonly start: Start;
  readonly level: string;
  readonly seed: string;
  readonly challenge?: Challenge;
}

export function playLinked(
  state: State,
  context: Context,
  { start, level, seed, challenge }: LinkedGame,
): State {
  const { levels } = context.definition;
  const isDated = level !== DAILY_LEVEL || hasBegunSomewhere(seed, context.today);
  const claim =
    levels.has(level) && isDated ? { level, seed } : { level: levels.own(start), seed: '' };
  const wanted = { ...claim, start, challenge, way: challenge?.way };
  return want(openGame(state, context, null), context, wanted);
}

/** Goes on with this tab's game, unless that is untouched or over and another was begun since. */
export function showGame(state: State, context: Context): State {
  const { game: kept } = keptIn(state);
  const since = Math.max(kept?.updated ?? 0, kept?.begun ?? 0);
  const later = documentsOf(context, 'game').find((it) => isUnderWay(it) && it.updated > since);
  const game = isUnderWay(kept) ? kept : (later ?? kept);
  if (game) return game === gameIn(state) ? state : openGame(state, context, game);
  return climb(state, context);
}

function newGame(
  { definition, newId, changed }: Context,
  { start, par }: Deal<Start>,
  wanted: WantedGame,
): GameDocument {
  const { level, seed, help, ladder = null, challenge = null } = wanted;
  const way = definition.levels.ways(start).includes(wanted.way) ? wanted.way : SHORTEST;
  const header = { ...newHeader(definition.name, newId()), kind: 'game', begun: changed } as const;
  const unplayed = { times: [], takeBacks: 0, milliseconds: 0, won: false, bySolver: false };
  const terms = { level, seed, par, way, help, ladder, challenge };
  return { ...header, ...unplayed, ...terms, timeline: timelineOf(start) };
}

function dealt(state: State, context: Context, wanted: WantedGame, puzzle: Deal<Start>): State {
  const { level, start, challenge, retries = 0 } = wanted;
  const { levels } = context.definition;
  if (start && !dequal(start, puzzle.start)) {
    return want(state, context, { ...wanted, level: levels.own(start), seed: '' });
  }
  if (wanted.ladder === 'again') {
    const disguised = { ...puzzle, start: levels.disguised(puzzle.start) };
    return openGame(state, context, newGame(context, disguised, wanted));
  }
  const games = documentsOf(context, 'game');
  const isSame = (game: GameDocument | null) => dequal(game?.timeline.start, puzzle.start);
  if (retries > 0 && [gameIn(state), ...games.slice(0, RECENT_GAMES)].some(isSame)) {
    return want(state, context, { ...wanted, seed: context.newId(8), retries: retries - 1 });
  }
  const tried = games.filter(isSame).toSorted((a, b) => a.begun - b.begun);
  // A challenge is answered by the first attempt, so one that comes back finds the game that sent it.
  const answer =
    challenge &&
    tried.find(({ way, seed }) => way === wanted.way && ['', seed].includes(wanted.seed));
  if (answer) {
    const game = { ...answer, challenge, updated: context.changed };
    return queueSave(openGame(state, context, game), game);
  }
  // The daily keeps its first attempt, and a link that is followed again goes on with its game.
  const attempts = tried.filter((game) => game.level === level);
  const isLinked = start !== undefined && wanted.help === 'none';
  const earlier =
    level === DAILY_LEVEL ? attempts.at(0) : isLinked && attempts.findLast(isUnderWay);
  return openGame(state, context, earlier || newGame(context, puzzle, wanted));
}

export function gameQuestion(wanted: WantedGame, { levels, advise }: Definition): Question {
  const { level, seed, start } = wanted;
  return {
    about: [wanted],
    ask(ask, reply) {
      const done = (puzzle: Deal<Start>) =>
        reply((state, context) => dealt(state, context, wanted, puzzle));
      if (!start || levels.has(level)) return levels.deal(ask, level, seed, done);
      advise(ask, timelineOf(start), SHORTEST, ({ rest }) => {
        if (rest?.length) done({ start, par: rest.length });
        // There is nothing to play, since the puzzle is finished already or cannot be.
        else reply((state, context) => openUnsaved(state, context, { start }));
      });
    },
  };
}

const moreHelp = (a: Help, b: Help): Help => (HELPS.indexOf(a) > HELPS.indexOf(b) ? a : b);

/** Shows and saves a game that the player has changed. */
function withGame(
  state: State,
  context: Context,
  screen: PlayScreen,
  changed: GameDocument,
): State {
  const game = {
    ...changed,
    milliseconds: timePlayed(state, context.now),
    updated: context.changed,
  };
  const saved = queueSave({ ...state, screen: { ...screen, game, clockStarted: null } }, game);
  if (!game.won) return saved;
  const next = queueSave(saved, historyWith(context.records, game));
  if (game.bySolver) return next;

  const { puzzle, level, seed, way, par, help, takeBacks, milliseconds, updated } = game;
  const day = level === DAILY_LEVEL ? seed : '';
  const score = { level, way, par, help, takeBacks, milliseconds, moves: game.timeline.cursor };
  const zone = new Date(context.now).getTimezoneOffset();
  const result = resultRecord({ ...score, puzzle, day, updated, ...(day && { zone }) });
  const best = context.records.get(result.id);
  const isKept = day
    ? resultsIn(context.records, puzzle).every((other) => other.day !== day)
    : !best || preference(result, best) > 0;
  return isKept ? queueSave(next, result) : next;
}

/** Takes the game's next timeline: other moves if it has an author, and otherwise another cursor. */
export function played(
  state: State,
  context: Context,
  timeline: TimelineOf,
  author?: 'player' | 'solver',
): State {
  const { screen } = state;
  if (screen.mode !== 'play' || !screen.game) return state;
  const { game: before, replay } = screen;
  if (replay)
    return author ? state : { ...state, screen: { ...screen, replay: { ...replay, timeline } } };
  // Looking back over a finished game does not change it.
  if (before.won && !author)
    return { ...state, screen: { ...screen, game: { ...before, timeline } } };
  // A stray move after the last one must not spoil a win.
  if (before.won && isAtEnd(before.timeline)) return state;

  const won = context.definition.isFinished(timeline.start, madeMoves(timeline));
  const kept = Math.min(before.timeline.cursor, timeline.cursor);
  const undone = (before.won ? before.timeline.moves.length : before.timeline.cursor) - kept;
  const time = timePlayed(state, context.now);
  return withGame(state, context, screen, {
    ...before,
    // Another try is another document, so that the finished game stays in Recent.
    ...(before.won && { id: context.newId(), begun: context.changed, ladder: null }),
    timeline: won ? withFuture(timeline, []) : timeline,
    times: range(timeline.cursor).map((at) => (at < kept ? (before.times[at] ?? 0) : time)),
    takeBacks: before.takeBacks === null ? null : before.takeBacks + undone,
    help: author === 'solver' ? 'solution' : before.help,
    bySolver: author ? author === 'solver' : before.bySolver,
    won,
  });
}

/** Plays moves through the finished game's puzzle. With none, it goes back to the game. */
export function showReplay(state: State, context: Context, replay?: Replay) {
  const game = gameIn(state);
  if (!game?.won) return state;
  const shown = show(state, context, {
    mode: 'play',
    game,
    wanted: null,
    clockStarted: null,
    replay,
  });
  return replay ? { ...shown, playingTo: Infinity } : shown;
}

/** A hint counts as help once it is on the screen, and not when it is asked for. */
export function noteHint(state: State, context: Context): State {
  const { screen } = state;
  if (screen.mode !== 'play' || !screen.game || screen.game.won || !hintIn(state)) return state;
  const help = moreHelp(screen.game.help, 'hints');
  return help === screen.game.help
    ? state
    : withGame(state, context, screen, { ...screen.game, help });
}

/** Plays the same puzzle in another way, as a new game that has the help of this one. */
export function setWay(state: State, context: Context, way: string) {
  const game = gameIn(state);
  if (!game || game.way === way) return state;
  const { start } = game.timeline;
  const isDaily = game.level === DAILY_LEVEL;
  const own = isDaily && { level: context.definition.levels.own(start), seed: '' };
  const { level, seed, par, help } = game;
  const fresh = newGame(context, { start, par }, { level, seed, help, way, ...own });
  const tried = (game.takeBacks ?? 0) + game.timeline.cursor;
  return openGame(state, context, { ...fresh, takeBacks: tried });
}
