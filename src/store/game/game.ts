import { HELPS, type Help } from './results';
import { timelineOf, type Timeline } from '../workspace/timeline';

export interface Game<Start, Move> {
  readonly timeline: Timeline<Start, Move>;
  readonly level: string;
  readonly seed: string;
  readonly par: number;
  readonly help: Help;
  /** Time played, up to when the clock last started or stopped. */
  readonly milliseconds: number;
  /** The timeline ends in a finished board, though a review may have moved the cursor back. */
  readonly won: boolean;
}

/** The level of a game begun from a puzzle whose solution was on show. It keeps no result. */
export const OWN_LEVEL = 'own';
export const DAILY_LEVEL = 'daily';

export const gameOf = <Start, Move>(
  start: Start,
  deal: { level: string; seed: string; par: number },
): Game<Start, Move> => ({
  ...deal,
  timeline: timelineOf(start),
  help: 'none',
  milliseconds: 0,
  won: false,
});

export const isUnderWay = (game: Game<unknown, unknown> | null | undefined): boolean =>
  !!game && !game.won && game.timeline.moves.length > 0;

export const moreHelp = (a: Help, b: Help): Help => (HELPS.indexOf(a) > HELPS.indexOf(b) ? a : b);

export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 32).toString(32)).join(
    '',
  );

/** The player's own date, as in 2030-01-31. */
export function dailySeed(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
