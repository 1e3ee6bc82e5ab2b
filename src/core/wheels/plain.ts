/**
 * A short cut for input exactly as the contest writes it. The general reader gives the same batch,
 * but on a cold start it takes as long as solving does. Here a regular expression does the checking.
 */
import type { Batch } from './batch';
import { SLOTS } from './position';

const COUNT_LINE = /^[1-9]\d*\n/;
const POSITION_LINES = /^(?:(?:10|\d) ){23}(?:10|\d)(?:\n|$)/gm;

const ZERO = '0'.charCodeAt(0);

/** Null if the text is in any other form, or if its count is wrong. */
export function readPlainWheels(text: string): Batch | null {
  const countLine = COUNT_LINE.exec(text)?.[0];
  if (!countLine) return null;
  const body = text.slice(countLine.length);
  const count = Number(countLine);
  if (count * SLOTS > body.length || body.replace(POSITION_LINES, '') !== '') return null;

  const pieces = new Uint8Array(count * SLOTS);
  let read = 0;
  for (let at = 0; at < body.length; at += 2) {
    const isTen = body.charCodeAt(at + 1) === ZERO;
    pieces[read++] = isTen ? 10 : body.charCodeAt(at) - ZERO;
    if (isTen) at++;
  }
  if (read !== pieces.length) return null;
  return { pieces, lines: new Int32Array(count).map((_, index) => index + 2), problems: new Map() };
}
