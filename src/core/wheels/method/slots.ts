/** The slots that the taught rules name. */
import { isTriangle } from '../position';

/** Of triangles. */
export const TOP_LEFT = 7;
export const UPPER_SHARED = 9;
export const LOWER_SHARED = 11;
export const BOTTOM_RIGHT = 13;

/** Of separators. The doubled trick carries each of these three to the next, and the last to the first. */
export const UPPER_LEFT = 8;
export const LOWER_RIGHT = 12;
export const MIDDLE = 10;

export interface Letter {
  readonly slot: number;
  readonly letter: string;
}

/** The names that those slots have on the board and in the lessons. */
export const LETTERS: readonly Letter[] = Object.entries({
  A: TOP_LEFT,
  B: UPPER_SHARED,
  C: LOWER_SHARED,
  D: BOTTOM_RIGHT,
  X: UPPER_LEFT,
  Y: MIDDLE,
  Z: LOWER_RIGHT,
}).map(([letter, slot]) => ({ slot, letter }));

/** Those of the slots that a piece of this shape can lie in. */
export const lettersFor = (piece: number): Letter[] =>
  LETTERS.filter(({ slot }) => isTriangle(slot) === isTriangle(piece));
