/** What `npm run census` found. */
import counts from './data/counts.json';
import packed from './data/hardest.json';
import { fromDistinct, LAST_PIECE, type Position } from './position';

/** How many positions lie at each distance from the goal. */
export const POSITIONS_AT: readonly number[] = counts;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const ALL_POSITIONS = sum(POSITIONS_AT);

/** The share of all positions that are nearer the goal than this distance. */
export const shareNearer = (distance: number): number =>
  sum(POSITIONS_AT.slice(0, distance)) / ALL_POSITIONS;

/** The positions furthest from the goal. They are stored as one digit for each piece. */
export const HARDEST: readonly Position[] = packed.map((digits) =>
  fromDistinct(Array.from(digits, (digit) => parseInt(digit, LAST_PIECE + 1))),
);
