/** Why 24 numbers from 0 to 10 may still be no position of the real toy. */
import { range } from '../lists';
import {
  DISTINCT_SLOTS,
  isTriangle,
  LAST_PIECE,
  SHARED_SLOTS,
  SLOTS,
  WHEEL_SLOTS,
  type Position,
} from './position';
import { GOALS, TOYS, type Toy } from './toys';

export type Fault =
  | { kind: 'wrong-shape'; slot: number; piece: number }
  | { kind: 'shared-differs'; slot: number; left: number; right: number }
  | { kind: 'piece-count'; piece: number; found: number; expected: number };

export const countOf = (position: Position, piece: number): number =>
  DISTINCT_SLOTS.filter((slot) => position[slot] === piece).length;

const PIECES = range(LAST_PIECE + 1);

export function faultsOf(position: Position, toy: Toy = 'classic'): Fault[] {
  const faults: Fault[] = [];
  for (const slot of DISTINCT_SLOTS) {
    const piece = position[slot];
    if (isTriangle(piece) !== isTriangle(slot)) faults.push({ kind: 'wrong-shape', slot, piece });
  }
  for (const slot of SHARED_SLOTS) {
    const [left, right] = [position[slot], position[slot + WHEEL_SLOTS]];
    if (left !== right) faults.push({ kind: 'shared-differs', slot, left, right });
  }
  for (const piece of PIECES) {
    const [found, expected] = [countOf(position, piece), countOf(GOALS[toy], piece)];
    if (found !== expected) faults.push({ kind: 'piece-count', piece, found, expected });
  }
  return faults;
}

const GOAL_COUNTS = Object.fromEntries(
  TOYS.map((toy) => [toy, Int8Array.from(PIECES, (piece) => countOf(GOALS[toy], piece))]),
);
const remaining = new Int8Array(PIECES.length);

/** The same as having no faults, but quick enough for every line of a large batch. */
export function isReal(pieces: ArrayLike<number>, first = 0, toy: Toy = 'classic'): boolean {
  remaining.set(GOAL_COUNTS[toy]);
  for (let slot = 0; slot < SLOTS; slot++) {
    const piece = pieces[first + slot];
    if (slot >= DISTINCT_SLOTS.length) {
      if (piece !== pieces[first + slot - WHEEL_SLOTS]) return false;
    } else if ((piece ^ slot) & 1 || !(remaining[piece]-- > 0)) {
      return false;
    }
  }
  return true;
}
