/** Links to a puzzle or a game. Each puzzle's definition writes and reads the puzzle itself. */
import type { Puzzle } from '../../core/input';
import { fromBase64, toBase64 } from '../model/base64';
import type { Definition } from '../model/definition';
import { HELPS, type GameDocument } from '../model/records';
import { boardIn, gameIn, hidesSolution, puzzleIn } from './state';
import type { Workspace } from './workspace';

/** A paste that is longer than any link with some words round it is not searched for one. */
const MAX_SEARCHED = 20_000;

export const routeOf = (puzzle: Puzzle): string => `#/${puzzle}`;

export function partsOf(hash: string): { path: string; query: string } {
  const [, path = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/.exec(hash) ?? [];
  return { path, query };
}

/** The hash of the first link in the text, without any punctuation that follows it. */
export function hashIn(text: string): string | undefined {
  if (text.length > MAX_SEARCHED) return undefined;
  return /#\/\w+\?[^\s<>"]*[^\s<>".,;:!?)\]»”…]/.exec(text)?.[0];
}

export interface Link {
  readonly hash: string;
  /** True if the link holds the puzzle alone, since its moves were too many. */
  readonly lacksMoves: boolean;
}

/** To what is on show; from a game, to that game unplayed. Null if the puzzle is too large. */
export async function linkTo({ definition, store }: Workspace): Promise<Link | null> {
  const state = store.getState();
  const [board, game, puzzle] = [boardIn(state), gameIn(state), puzzleIn(state)];
  const isPlayed = hidesSolution(state);
  const whole = isPlayed
    ? null
    : await definition.link.write({ ...board, variant: puzzle?.variant });
  const query = whole ?? (await definition.link.write({ start: board.start, moves: [] }));
  if (query === null) return null;

  const more = new URLSearchParams();
  if (whole && puzzle?.own) more.set('own', String(puzzle.own));
  if (whole && board.cursor > 0) more.set('at', String(board.cursor));
  if (isPlayed) more.set('mode', 'play');
  if (game?.seed) {
    more.set('level', game.level);
    more.set('seed', game.seed);
  }
  const hash = `${routeOf(definition.name)}?${[query, String(more)].filter(Boolean).join('&')}`;
  return { hash, lacksMoves: !isPlayed && !whole };
}

/** Chat and mail programs cut a longer link. */
const MAX_LENGTH = 8000;

/** To a won game, for a friend to beat. It is in base 64, so that nobody reads the moves off it. */
export async function challengeTo(definition: Definition, game: GameDocument) {
  const { level, seed, way, help, takeBacks, milliseconds, timeline } = game;
  const puzzle = await definition.link.write(timeline);
  const [time, undone] = [String(Math.round(milliseconds)), String(takeBacks ?? '')];
  const terms = new URLSearchParams({ level, seed, way, help, time, undone });
  const packed = toBase64(new TextEncoder().encode(`${String(terms)}&${puzzle}`));
  const fits = puzzle !== null && packed.length <= MAX_LENGTH;
  return fits ? `${routeOf(definition.name)}?challenge=${packed}` : null;
}

const numberIn = (text: string | null) => (/^\d{1,9}$/.test(text ?? '') ? Number(text) : null);

/** Null unless the sender's moves really finish the puzzle. */
async function readChallenge(definition: Definition, packed: string) {
  const query = new URLSearchParams(new TextDecoder().decode(fromBase64(packed)));
  const linked = await definition.link.read(query);
  const [milliseconds, takeBacks] = ['time', 'undone'].map((name) => numberIn(query.get(name)));
  const [level, seed, way] = ['level', 'seed', 'way'].map((name) => query.get(name) ?? '');
  const help = HELPS.find((each) => each === query.get('help'));
  if (typeof linked === 'string' || milliseconds === null || !help) return null;
  const { start, moves } = linked;
  const isWon = definition.areLegal(start, moves) && definition.isFinished(start, moves);
  if (!isWon || !definition.levels.ways(start).includes(way)) return null;
  return { start, level, seed, challenge: { moves, way, help, takeBacks, milliseconds } };
}

/** The function that shows the link's puzzle, or else what is wrong with the link. */
export async function readLink({ definition, editor, games, setOptions }: Workspace, text: string) {
  const query = new URLSearchParams(text);
  const packed = query.get('challenge')?.slice(0, MAX_LENGTH);
  if (packed !== undefined) {
    const game = await readChallenge(definition, packed).catch(() => null);
    return game ? () => games.playLinked(game) : 'challenge';
  }
  const linked = await definition.link.read(query);
  if (typeof linked === 'string') return linked;
  const { start, moves, variant } = linked;
  const [cursor, own] = ['at', 'own'].map((name) => Number(/^\d+$/.exec(query.get(name) ?? '')));
  if (query.get('mode') !== 'play' || !definition.isComplete(start)) {
    return () => {
      editor.openUnsaved(start, { moves, cursor, own, variant });
      setOptions(definition.optionsIn?.(query) ?? {});
    };
  }
  const [level, seed] = ['level', 'seed'].map((name) => query.get(name) ?? '');
  return () => games.playLinked({ start, level, seed });
}
