/** The events of a game: how it begins, what is saved, what counts as help, and its result. */
import { dequal } from 'dequal';
import { range } from '../../core/lists';
import { SHORTEST } from '../model/definition';
import type { Deal, Definition, PuzzleTypes, TimelineOf } from '../model/definition';
import { DAILY_LEVEL, HELPS, isUnderWay, newHeader, preference } from '../model/records';
import type { GameDocument, Help } from '../model/records';
import { hasBegunSomewhere, resultRecord, resultsIn } from '../model/results';
import { isAtEnd, madeMoves, timelineOf, withFuture } from '../model/timeline';
import { documentsOf, saving, show, stopClock, type Context, type Question } from './event';
import { gameIn, hintIn, keptIn, timePlayed } from './state';
import type { PlayScreen, State, WantedGame } from './state';
import { openUnsaved, startReached } from './watch';

/** A new game differs from this many of the last ones, if that many other seeds can find one. */
const RECENT_GAMES = 10;
const MAX_RETRIES = 20;

export const openGame = <T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  game: GameDocument<T> | null,
  wanted: WantedGame<T> | null = null,
): State<T> => show(state, context, { mode: 'play', game, wanted, clockStarted: null });

/** Asks for a game. The one on screen stays until that is dealt. */
function want<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  wanted: Omit<WantedGame<T>, 'way' | 'help'> & Partial<WantedGame<T>>,
): State<T> {
  const stopped = stopClock(state, context);
  const hasOneWay = wanted.start && context.definition.hasOneWay?.(wanted.start);
  const way = wanted.level === DAILY_LEVEL || hasOneWay ? SHORTEST : (wanted.way ?? context.way);
  return openGame(stopped, context, gameIn(stopped), { help: 'none', ...wanted, way });
}

/** With no seed, it is a random game that is none of the recent ones. */
export const deal = <T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  { level, seed, way }: { level: string; seed?: string; way?: string },
): State<T> =>
  want(state, context, {
    level,
    way,
    seed: seed ?? context.newId(8),
    retries: seed === undefined ? MAX_RETRIES : 0,
  });

/** "Try it by hand" comes straight from the solution, which counts as help. */
export function tryByHand<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  start = startReached(context.definition, keptIn(state).puzzle),
): State<T> {
  const level = context.definition.levels.own(start);
  return want(state, context, { level, seed: '', start, help: 'solution' });
}

export function playLinked<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  { start, level, seed }: { start: T['start']; level: string; seed: string },
): State<T> {
  const { levels } = context.definition;
  const isDated = level !== DAILY_LEVEL || hasBegunSomewhere(seed, context.today);
  const claim =
    levels.has(level) && isDated ? { level, seed } : { level: levels.own(start), seed: '' };
  return want(openGame(state, context, null), context, { ...claim, start });
}

/** Goes on with this tab's game, unless that is untouched or over and another was begun since. */
export function showGame<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const { game: kept } = keptIn(state);
  const since = Math.max(kept?.updated ?? 0, kept?.begun ?? 0);
  const later = documentsOf(context, 'game').find((it) => isUnderWay(it) && it.updated > since);
  const game = isUnderWay(kept) ? kept : (later ?? kept);
  if (game) return game === gameIn(state) ? state : openGame(state, context, game);
  return deal(state, context, { level: context.definition.levels.first });
}

function newGame<T extends PuzzleTypes>(
  { definition, newId, changed }: Context<T>,
  { start, par }: Deal<T['start']>,
  { level, seed, way, help }: WantedGame<T>,
): GameDocument<T> {
  const header = { ...newHeader(definition.name, newId()), kind: 'game', begun: changed } as const;
  const unplayed = { times: [], takeBacks: 0, milliseconds: 0, won: false, bySolver: false };
  return { ...header, ...unplayed, timeline: timelineOf(start), level, seed, par, way, help };
}

function dealt<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  wanted: WantedGame<T>,
  puzzle: Deal<T['start']>,
): State<T> {
  const { level, start, retries = 0 } = wanted;
  if (start && !dequal(start, puzzle.start)) {
    return want(state, context, {
      ...wanted,
      level: context.definition.levels.own(start),
      seed: '',
    });
  }
  const games = documentsOf(context, 'game');
  const isSame = (game: GameDocument<T> | null) => dequal(game?.timeline.start, puzzle.start);
  if (retries > 0 && [gameIn(state), ...games.slice(0, RECENT_GAMES)].some(isSame)) {
    return want(state, context, { ...wanted, seed: context.newId(8), retries: retries - 1 });
  }
  // The daily keeps its first attempt, and a link that is followed again goes on with its game.
  const attempts = games.filter((game) => game.level === level && isSame(game));
  const first = attempts.toSorted((a, b) => a.begun - b.begun).at(0);
  const isLinked = start !== undefined && wanted.help === 'none';
  const earlier = level === DAILY_LEVEL ? first : isLinked && attempts.find(isUnderWay);
  return openGame(state, context, earlier || newGame(context, puzzle, wanted));
}

export function gameQuestion<T extends PuzzleTypes>(
  wanted: WantedGame<T>,
  { levels, advise }: Definition<T>,
): Question<T> {
  const { level, seed, start } = wanted;
  return {
    about: [wanted],
    ask(ask, reply) {
      const done = (puzzle: Deal<T['start']>) =>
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
function withGame<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  screen: PlayScreen<T>,
  changed: GameDocument<T>,
): State<T> {
  const game = {
    ...changed,
    milliseconds: timePlayed(state, context.now),
    updated: context.changed,
  };
  const next = saving({ ...state, screen: { ...screen, game, clockStarted: null } }, game);
  if (!game.won || game.bySolver) return next;

  const { puzzle, level, seed, way, par, help, takeBacks, milliseconds, updated } = game;
  const day = level === DAILY_LEVEL ? seed : '';
  const score = { level, way, par, help, takeBacks, milliseconds, moves: game.timeline.cursor };
  const result = resultRecord({ ...score, puzzle, day, updated });
  const best = context.records.get(result.id);
  const isKept = day
    ? resultsIn(context.records, puzzle).every((other) => other.day !== day)
    : !best || preference(result, best) > 0;
  return isKept ? saving(next, result) : next;
}

/** Takes the game's next timeline: other moves if it has an author, and otherwise another cursor. */
export function played<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  timeline: TimelineOf<T>,
  author?: 'player' | 'solver',
): State<T> {
  const { screen } = state;
  if (screen.mode !== 'play' || !screen.game) return state;
  const before = screen.game;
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
    ...(before.won && { id: context.newId(), begun: context.changed }),
    timeline: won ? withFuture(timeline, []) : timeline,
    times: range(timeline.cursor).map((at) => (at < kept ? (before.times[at] ?? 0) : time)),
    takeBacks: before.takeBacks === null ? null : before.takeBacks + undone,
    help: author === 'solver' ? 'solution' : before.help,
    bySolver: author ? author === 'solver' : before.bySolver,
    won,
  });
}

/** A hint counts as help once it is on the screen, and not when it is asked for. */
export function noteHint<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const { screen } = state;
  if (screen.mode !== 'play' || !screen.game || screen.game.won || !hintIn(state)) return state;
  const help = moreHelp(screen.game.help, 'hints');
  return help === screen.game.help
    ? state
    : withGame(state, context, screen, { ...screen.game, help });
}

/** Plays the same puzzle in another way, as a new game that has the help of this one. */
export function setWay<T extends PuzzleTypes>(state: State<T>, context: Context<T>, way: string) {
  const game = gameIn(state);
  if (!game || game.way === way) return state;
  const { start } = game.timeline;
  const isDaily = game.level === DAILY_LEVEL;
  const own = isDaily && { level: context.definition.levels.own(start), seed: '' };
  const fresh = newGame(context, { start, par: game.par }, { ...game, ...own, way });
  const tried = (game.takeBacks ?? 0) + game.timeline.cursor;
  return openGame(state, context, { ...fresh, takeBacks: way === SHORTEST ? tried : 0 });
}

/** The level to offer: after the player's own win the next one, and otherwise the same again. */
export function nextLevel({ levels }: Definition, { level, won, bySolver }: GameDocument): string {
  const canRepeat = levels.has(level) && level !== DAILY_LEVEL;
  return canRepeat && (!won || bySolver) ? level : levels.after(level);
}
