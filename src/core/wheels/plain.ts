/**
 * A short cut for input exactly as the contest writes it. The general reader gives the same batch,
 * but on a cold start it takes as long as solving does. Here built-in functions, which need no
 * warming up, do nearly all the work.
 */
import type { Batch } from './batch';
import { SLOTS } from './position';

const COUNT_LINE = /^[1-9]\d*\n/;
const POSITION_LINES = /^(?:(?:10|\d) ){23}(?:10|\d)\n/gm;

/** The character after 9, which lets 10 be one character like the other pieces. */
const TEN = ':';

const IS_LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;

/** Of lines in which each piece is followed by exactly one space or line end. */
function piecesIn(lines: string): Uint8Array {
  const pairs = new Uint16Array(new TextEncoder().encode(lines.replaceAll('10', TEN)).buffer);
  // Narrowing a pair keeps its first character, and that character's low four bits are the piece.
  const pieces = new Uint8Array(pairs);
  const fours = new Int32Array(pieces.buffer);
  for (let index = 0; index < fours.length; index++) fours[index] &= 0x0f0f0f0f;
  return pieces;
}

/** Null if the text is in any other form, or if its count is wrong. */
export function readPlainWheels(text: string): Batch | null {
  const countLine = COUNT_LINE.exec(text)?.[0];
  if (!countLine || !IS_LITTLE_ENDIAN) return null;
  const lines = text.slice(countLine.length) + (text.endsWith('\n') ? '' : '\n');
  if (lines.replace(POSITION_LINES, '') !== '') return null;

  const count = Number(countLine);
  const pieces = piecesIn(lines);
  if (pieces.length !== count * SLOTS) return null;
  return { pieces, lines: new Int32Array(count).map((_, index) => index + 2), problems: new Map() };
}
