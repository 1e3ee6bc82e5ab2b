/** The state of a desk, and what can be read off it. */
import type { Game } from '../game/game';
import { isAtEnd, type Timeline } from './timeline';

export const MODES = ['watch', 'play', 'edit'] as const;
export type Mode = (typeof MODES)[number];

/** The part of a desk that is saved, and that "Undo" brings back after a replacement. */
export interface Papers<Start, Move, Draft> {
  readonly mode: Mode;
  readonly board: Timeline<Start, Move>;
  readonly game: Game<Start, Move> | null;
  readonly draft: Draft;
}

export interface DeskState<Start, Move, Draft> extends Papers<Start, Move, Draft> {
  readonly playing: boolean;
  /** Whether the timeline last changed by one move, which the picture should animate. */
  readonly stepped: boolean;
  /** A hint shows for as long as this is the current timeline. */
  readonly hinted: Timeline<Start, Move> | null;
  readonly clockStarted: number | null;
  /** What was replaced, oldest first. */
  readonly shelf: readonly Partial<Papers<Start, Move, Draft>>[];
}

export const timelineIn = <Start, Move>({ mode, game, board }: Papers<Start, Move, unknown>) =>
  mode === 'play' && game ? game.timeline : board;

export const isGameOver = ({ mode, game }: Papers<unknown, unknown, unknown>): boolean =>
  mode === 'play' && game !== null && game.won && isAtEnd(game.timeline);

/** The computer's clock may be set back, but the time played never is. */
export const timePlayed = ({ game, clockStarted }: DeskState<unknown, unknown, unknown>): number =>
  (game?.milliseconds ?? 0) + (clockStarted === null ? 0 : Math.max(0, Date.now() - clockStarted));
