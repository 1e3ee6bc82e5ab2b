import { dequal } from 'dequal';
import { clamp } from '../../core/lists';

/** A start, moves, and how many of them are made. Playback, undo and links are all views of it. */
export interface Timeline<Start, Move> {
  readonly start: Start;
  readonly moves: readonly Move[];
  readonly cursor: number;
}

export const timelineOf = <Start, Move>(
  start: Start,
  moves: readonly Move[] = [],
): Timeline<Start, Move> => ({ start, moves, cursor: 0 });

export const madeMoves = <Move>({ moves, cursor }: Timeline<unknown, Move>): readonly Move[] =>
  moves.slice(0, cursor);

export const isAtEnd = ({ moves, cursor }: Timeline<unknown, unknown>): boolean =>
  cursor === moves.length;

export function withCursor<Start, Move>(timeline: Timeline<Start, Move>, wanted: number) {
  const cursor = clamp(wanted, 0, timeline.moves.length);
  return cursor === timeline.cursor ? timeline : { ...timeline, cursor };
}

/** Replaces the moves that lie ahead of the cursor. */
export const withFuture = <Start, Move>(
  timeline: Timeline<Start, Move>,
  future: readonly Move[],
): Timeline<Start, Move> => ({ ...timeline, moves: [...madeMoves(timeline), ...future] });

/** Makes a move in place of whatever lay ahead. */
export const withMove = <Start, Move>(timeline: Timeline<Start, Move>, move: Move) =>
  withCursor(withFuture(timeline, [move]), timeline.cursor + 1);

/** Whether the first timeline has all the moves of the second, from the same start. */
export const continues = (a: Timeline<unknown, unknown>, b: Timeline<unknown, unknown>): boolean =>
  dequal(a.moves.slice(0, b.moves.length), b.moves) && dequal(a.start, b.start);
