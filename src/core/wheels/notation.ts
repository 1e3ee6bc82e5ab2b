import { excerpt, placeAt, refuse, type Cause } from '../text/problem';
import { isClockwise, moveOf, MOVES, wheelOf, type Move, type Turn } from './moves';

export type Notation = 'digits' | 'letters';

export const MAX_MOVES = 10_000;
const MAX_NESTING = 20;

export const toDigits = (moves: readonly Move[]): string => moves.join('');

/** For text known to hold only the digits 1 to 4. */
export const fromDigits = (digits: string): Move[] =>
  Array.from(digits, (digit) => MOVES[Number(digit) - 1]);

/** `111`, `L3` or `R2'`. */
export function nameOfTurn({ move, clicks }: Omit<Turn, 'from'>, notation: Notation): string {
  if (notation === 'digits') return String(move).repeat(clicks);
  const letter = wheelOf(move) === 'left' ? 'L' : 'R';
  return `${letter}${clicks > 1 ? clicks : ''}${isClockwise(move) ? '' : "'"}`;
}

export const nameOf = (move: Move, notation: Notation): string =>
  nameOfTurn({ move, clicks: 1 }, notation);

const PRIMES = "'’‘′`´ʼ";
const PRIME = new RegExp(`[${PRIMES}]`);
const LETTER = `[lr](?:[1-6]?[${PRIMES}]?|[${PRIMES}][1-6])(?![\\d${PRIMES}])`;
const CLOSING = '\\)(?:[x×*^]?[1-9]\\d*)?';

/** Reads `1434`, `L R' L2` or `(L R)2`. Digits straight after a letter or bracket count its repeats. */
export function readMoves(text: string): Move[] {
  const tokens = new RegExp(`[\\s,;]+|[1-4(]|${LETTER}|${CLOSING}`, 'iy');
  const moves: Move[] = [];
  const open: { offset: number; firstMove: number }[] = [];
  let offset = 0;

  const refuseAt = (at: number, cause: Cause): never => refuse(cause, placeAt(text, at));

  /** Makes the moves from `first` on occur `times` times in all. */
  function repeat(first: number, times: number): void {
    const length = moves.length - first;
    const end = first + length * times;
    if (end > MAX_MOVES) refuseAt(offset, { kind: 'too-many-moves', limit: MAX_MOVES });
    while (moves.length < end) moves.push(moves[moves.length - length]);
  }

  for (; offset < text.length; offset = tokens.lastIndex) {
    const token = tokens.exec(text)?.[0];
    if (token === undefined) {
      const found = excerpt(text.slice(offset, offset + 40).split(/\s/)[0]);
      return refuseAt(offset, { kind: 'bad-move', found });
    }
    const times = Number(/\d+/.exec(token.slice(1))?.[0] ?? 1);
    if (token === '(') {
      if (open.push({ offset, firstMove: moves.length }) > MAX_NESTING) {
        refuseAt(offset, { kind: 'nested-too-deep', limit: MAX_NESTING });
      }
    } else if (token.startsWith(')')) {
      const bracket = open.pop() ?? refuseAt(offset, { kind: 'unmatched-bracket', found: ')' });
      repeat(bracket.firstMove, times);
    } else if (/^[1-4lr]/i.test(token)) {
      moves.push(moveIn(token));
      repeat(moves.length - 1, times);
    }
  }
  if (open.length > 0) refuseAt(open[0].offset, { kind: 'unmatched-bracket', found: '(' });
  return moves;
}

function moveIn(token: string): Move {
  if (/^\d/.test(token)) return fromDigits(token)[0];
  return moveOf(/^l/i.test(token) ? 'left' : 'right', !PRIME.test(token));
}
