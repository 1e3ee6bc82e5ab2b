import packed from './data/hardest.json';
import { fromDistinct, LAST_PIECE, type Position } from './position';

/** The positions furthest from the goal. They are stored as one digit for each piece. */
export const HARDEST: readonly Position[] = packed.map((digits) =>
  fromDistinct(Array.from(digits, (digit) => parseInt(digit, LAST_PIECE + 1))),
);
