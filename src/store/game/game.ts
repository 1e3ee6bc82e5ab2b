import type { PuzzleTypes, TimelineOf } from '../model/definition';
import type { Help } from './helpUsed';

export interface Game<T extends PuzzleTypes = PuzzleTypes> {
  readonly timeline: TimelineOf<T>;
  readonly level: string;
  /** Empty if the game was not dealt. */
  readonly seed: string;
  /** The fewest moves that finish it. */
  readonly par: number;
  /** The help had up to the last move. */
  readonly help: Help;
  /** Whether any of it was played by the taught method. A win in the fewest moves never is. */
  readonly byMethod: boolean;
  /** The time played, up to when the game was last saved. */
  readonly milliseconds: number;
  /** The timeline ends in a finished board, though a review may have moved the cursor back. */
  readonly won: boolean;
  /** Whether the timeline's last moves are the solver's. Such a win is nobody's result. */
  readonly bySolver: boolean;
}

export const DAILY_LEVEL = 'daily';
export const OWN_LEVEL = 'own';

export const isUnderWay = (game: Game | null): boolean =>
  game !== null && !game.won && game.timeline.moves.length > 0;
