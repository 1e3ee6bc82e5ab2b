import packed from './data/hardest.json';
import { fromDistinct, LAST_PIECE, type Position } from './position';

export const HARDEST_COUNT = packed.length;

/** One of the positions furthest from the goal. They are stored as one digit for each piece. */
export const hardestPosition = (index: number): Position =>
  fromDistinct(Array.from(packed[index], (digit) => parseInt(digit, LAST_PIECE + 1)));
