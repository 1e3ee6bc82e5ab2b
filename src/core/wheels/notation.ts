import { placeAt } from '../text/cells';
import { excerpt, refuse } from '../text/problem';
import { isClockwise, moveOf, MOVES, wheelOf, type Move } from './moves';

export type Notation = 'digits' | 'letters';

const MAX_MOVES = 10_000;

export const toDigits = (moves: readonly Move[]): string => moves.join('');

/** For text known to hold only the digits 1 to 4. */
export const fromDigits = (digits: string): Move[] =>
  Array.from(digits, (digit) => MOVES[Number(digit) - 1]);

export function nameOf(move: Move, notation: Notation): string {
  if (notation === 'digits') return String(move);
  return (wheelOf(move) === 'left' ? 'L' : 'R') + (isClockwise(move) ? '' : "'");
}

/** Reads `1434` or `L R' L2`. Digits straight after a letter count its repeats. */
export function readMoves(text: string): Move[] {
  const token =
    /[\s,;]+|([1-4])|([lr])(?:([1-6]?)(['’‘′`´ʼ]?)|(['’‘′`´ʼ])([1-6]))(?![\d'’‘′`´ʼ])/iy;
  const moves: Move[] = [];
  while (token.lastIndex < text.length) {
    const at = token.lastIndex;
    const match = token.exec(text);
    if (!match) {
      const found = excerpt(text.slice(at, at + 40).split(/\s/)[0]);
      refuse({ kind: 'bad-move', found }, placeAt(text, at));
    }
    const [, digit, letter, times, prime, primeFirst, timesLast] = match;
    if (digit) moves.push(...fromDigits(digit));
    if (letter) {
      const move = moveOf(letter.toLowerCase() === 'l' ? 'left' : 'right', !prime && !primeFirst);
      moves.push(...Array<Move>(Number(times || timesLast || 1)).fill(move));
    }
    if (moves.length > MAX_MOVES) {
      refuse({ kind: 'too-many-moves', limit: MAX_MOVES }, placeAt(text, at));
    }
  }
  return moves;
}
