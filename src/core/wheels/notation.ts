import { excerpt, placeAt, refuse, type Cause } from '../text/problem';
import { isClockwise, moveOf, MOVES, undoingOf, wheelOf, type Move, type Turn } from './moves';

export type Notation = 'digits' | 'letters';

export const MAX_MOVES = 10_000;
const MAX_NESTING = 20;

export const toDigits = (moves: readonly Move[]): string => moves.join('');

/** For text known to hold only the digits 1 to 4. */
export const fromDigits = (digits: string): Move[] =>
  Array.from(digits, (digit) => MOVES[Number(digit) - 1]);

/** The same in every language, as puzzlers write them. */
export const WHEEL_LETTERS = { left: 'L', right: 'R' };

/** `111`, `L3` or `R2'`. */
export function nameOfTurn({ move, clicks }: Omit<Turn, 'from'>, notation: Notation): string {
  if (notation === 'digits') return String(move).repeat(clicks);
  return `${WHEEL_LETTERS[wheelOf(move)]}${clicks > 1 ? clicks : ''}${isClockwise(move) ? '' : "'"}`;
}

export const nameOf = (move: Move, notation: Notation): string =>
  nameOfTurn({ move, clicks: 1 }, notation);

const PRIMES = "'’‘′`´ʼ";
const PRIME = new RegExp(`[${PRIMES}]`);
/** Л and П are the letters of a Russian keyboard for the left and the right. */
const LETTER = `[lrлп](?:[1-6]?[${PRIMES}]?|[${PRIMES}][1-6])(?![\\d${PRIMES}])`;
const CLOSING = '[)\\]](?:[xх×*^]?[1-9]\\d*)?';

/** A bracket that is still open. */
interface Bracket {
  readonly sign: string;
  readonly offset: number;
  readonly firstMove: number;
  /** In square brackets, once it has been read: the sign between the parts, and the move after it. */
  divider?: { readonly sign: string; readonly nextMove: number };
}

/**
 * Reads `1434`, `L R' L2` or `(L R)2`, and `[A, B]` for `A B A' B'` or `[A: B]` for `A B A'`.
 * Digits straight after a letter or bracket count its repeats.
 */
export function readMoves(text: string): Move[] {
  const tokens = new RegExp(`[\\s;]+|[1-4([,:]|${LETTER}|${CLOSING}`, 'iy');
  const moves: Move[] = [];
  const open: Bracket[] = [];
  let offset = 0;

  const refuseAt = (at: number, cause: Cause): never => refuse(cause, placeAt(text, at));

  function refuseWord(): never {
    const found = excerpt(text.slice(offset, offset + 40).split(/\s/)[0]);
    return refuseAt(offset, { kind: 'bad-move', found });
  }

  /** Makes the moves from `first` on occur `times` times in all. */
  function repeat(first: number, times: number): void {
    const length = moves.length - first;
    const end = first + length * times;
    if (end > MAX_MOVES) refuseAt(offset, { kind: 'too-many-moves', limit: MAX_MOVES });
    while (moves.length < end) moves.push(moves[moves.length - length]);
  }

  /** Outside square brackets, a comma is only a gap between moves. */
  function divide(sign: string): void {
    const bracket = open.at(-1);
    if (bracket?.sign === '[') {
      if (bracket.divider) refuseAt(offset, { kind: 'not-two-parts' });
      bracket.divider = { sign, nextMove: moves.length };
    } else if (sign === ':') refuseWord();
  }

  function close(sign: string, times: number): void {
    const bracket = open.pop();
    if (bracket?.sign !== (sign === ')' ? '(' : '[')) {
      return refuseAt(offset, { kind: 'unmatched-bracket', found: sign });
    }
    if (sign === ']') {
      const divider = bracket.divider ?? refuseAt(offset, { kind: 'not-two-parts' });
      const first = moves.slice(bracket.firstMove, divider.nextMove);
      const second = divider.sign === ',' ? moves.slice(divider.nextMove) : [];
      moves.push(...undoingOf(first), ...undoingOf(second));
    }
    repeat(bracket.firstMove, times);
  }

  for (; offset < text.length; offset = tokens.lastIndex) {
    const token = tokens.exec(text)?.[0] ?? refuseWord();
    const [sign] = token;
    const times = Number(/\d+/.exec(token.slice(1))?.[0] ?? 1);
    if ('(['.includes(sign)) {
      if (open.push({ sign, offset, firstMove: moves.length }) > MAX_NESTING) {
        refuseAt(offset, { kind: 'nested-too-deep', limit: MAX_NESTING });
      }
    } else if (')]'.includes(sign)) close(sign, times);
    else if (',:'.includes(sign)) divide(sign);
    else if (/[^\s;]/.test(sign)) {
      moves.push(moveIn(token));
      repeat(moves.length - 1, times);
    }
  }
  if (open.length > 0) refuseAt(open[0].offset, { kind: 'unmatched-bracket', found: open[0].sign });
  return moves;
}

function moveIn(token: string): Move {
  if (/^\d/.test(token)) return fromDigits(token)[0];
  return moveOf(/^[lл]/i.test(token) ? 'left' : 'right', !PRIME.test(token));
}
