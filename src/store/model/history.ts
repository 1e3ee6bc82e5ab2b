/** The log of a puzzle's finished games, and where on its ladder they leave the player. */
import type { Puzzle } from '../../core/input';
import { clamp } from '../../core/lists';
import type { Ladder } from './definition';
import { withGamesOf } from './records';
import type { GameDocument, Help, HistoryRecord, RecordMap, Score } from './records';
import { isPerfect } from './results';

export interface FinishedGame extends Score, Pick<GameDocument, 'id' | 'ladder' | 'seed'> {
  readonly ended: number;
  /** 0 if the solver finished it. */
  readonly moves: number;
}

const historyId = (puzzle: Puzzle) => `history/${puzzle}`;

/** The history with one more game. Only the ladder deals a game again, so only it keeps a seed. */
export function historyWith(records: RecordMap, game: GameDocument): HistoryRecord {
  const { puzzle, updated, id, level, way, par, takeBacks, milliseconds, help, ladder } = game;
  const moves = game.bySolver ? 0 : game.timeline.cursor;
  const score = [par, moves, takeBacks ?? '-', Math.round(milliseconds), help];
  const fields = [Math.round(updated), id, level, way, ...score];
  const games = [...fields, ...(ladder ? [ladder, game.seed] : [])].join(' ');
  const added = { kind: 'history', id: historyId(puzzle), puzzle, updated, games } as const;
  return withGamesOf(records.get(added.id), added);
}

const LINE =
  /^(\d+) (\S+) (\S+) (\S+) (\d+) (\d+) (\d+|-) (\d+) (none|coach|hints|solution)(?: (new|again) (\S+))?$/gm;

function gameOf([, ...fields]: readonly (string | undefined)[]): FinishedGame {
  const [ended, id = '', level = '', way = '', par, moves, takeBacks, time, help] = fields;
  const [ladder = null, seed = ''] = fields.slice(9);
  return {
    id,
    level,
    way,
    seed,
    ended: Number(ended),
    par: Number(par),
    moves: Number(moves),
    takeBacks: takeBacks === '-' ? null : Number(takeBacks),
    milliseconds: Number(time),
    // The casts are safe, since the pattern lets nothing else through.
    help: help as Help,
    ladder: ladder as FinishedGame['ladder'],
  };
}

const parsed = new WeakMap<HistoryRecord, FinishedGame[]>();

/** Oldest first. */
export function historyIn(records: RecordMap, puzzle: Puzzle): readonly FinishedGame[] {
  const record = records.get(historyId(puzzle));
  if (record?.kind !== 'history') return [];
  const games = parsed.get(record) ?? Array.from(record.games.matchAll(LINE), gameOf);
  parsed.set(record, games);
  return games;
}

/** A missed puzzle returns once this many others have been played. */
const RETURN_AFTER = 3;
/** Only this many of the last games are searched for one. */
const RETURN_WITHIN = 30;

/** The oldest miss that has yet to return. Two never return in a row. */
function dueAmong(games: readonly FinishedGame[]): FinishedGame | undefined {
  if (games.at(-1)?.ladder === 'again') return undefined;
  const recent = games.slice(-RETURN_WITHIN);
  const returned = recent.filter(({ ladder }) => ladder === 'again').map(({ seed }) => seed);
  return recent
    .slice(0, -RETURN_AFTER)
    .find((game) => !isPerfect(game) && !returned.includes(game.seed));
}

/** One rung up after a perfect win, and one down after a miss. A returned puzzle moves nobody. */
export function standingOn({ rungs, first }: Ladder, history: readonly FinishedGame[]) {
  const games = history.filter(({ ladder, level }) => ladder && rungs.includes(level));
  const tries = games.filter(({ ladder }) => ladder === 'new');
  const steps = tries.map((game) => rungs.indexOf(game.level) + (isPerfect(game) ? 1 : -1));
  const path = [first, ...steps.map((rung) => clamp(rung, 0, rungs.length - 1))];
  const rung = path[tries.length];
  const wasPerfect = new Map(tries.map((game) => [game.level, isPerfect(game)]));
  return {
    /** The rung that the player began on, and the one after each new puzzle. */
    path,
    /** The level of the next new puzzle. */
    level: rungs[rung],
    /** The highest level up to that one whose last puzzle was won perfectly. */
    proven: rungs.slice(0, rung + 1).findLast((level) => wasPerfect.get(level)),
    due: dueAmong(games),
  };
}
