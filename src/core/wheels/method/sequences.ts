/** Arithmetic on sequences of moves. */
import { applyMove, applyMoves, inverse, isClockwise, movesForSteps, wheelOf } from '../moves';
import { MOVES, type Move, type Wheel } from '../moves';
import { DISTINCT_SLOTS, fromDistinct, SHARED_SLOTS, WHEEL_SLOTS } from '../position';

export const CLICKS = [1, 2, 3, 4, 5];

export const undoingOf = (moves: readonly Move[]): Move[] => moves.map(inverse).reverse();

/** With each wheel's consecutive moves made as one turn, the short way round. Half turns go clockwise. */
export function simplified(moves: readonly Move[]): Move[] {
  const turns: { wheel: Wheel; clicks: number }[] = [];
  for (const move of moves) {
    const wheel = wheelOf(move);
    const before = turns.at(-1)?.wheel === wheel ? turns.pop() : undefined;
    const clicks = ((before?.clicks ?? 0) + (isClockwise(move) ? 1 : 5)) % 6;
    if (clicks > 0) turns.push({ wheel, clicks });
  }
  const result: Move[] = [];
  for (const { wheel, clicks } of turns) result.push(...movesForSteps(wheel, clicks));
  return result;
}

/** The way from where `made` ends to where `wanted` would. */
export const wayBetween = (made: readonly Move[], wanted: readonly Move[]): Move[] =>
  simplified([...undoingOf(made), ...wanted]);

/** Each slot holding its own number, with the shared ones numbered as on the left wheel. */
const NUMBERED = fromDistinct(DISTINCT_SLOTS);

/** For each slot, the slot from which these moves fill it. */
export const sourcesOf = (moves: readonly Move[]): readonly number[] => applyMoves(NUMBERED, moves);

const DESTINATIONS = MOVES.map((move) => applyMove(NUMBERED, inverse(move)));

/** Where these moves take the piece in a slot. */
export const slotAfter = (slot: number, moves: readonly Move[]): number =>
  moves.reduce((at, move) => DESTINATIONS[move - 1][at], slot);

export const isOnWheel = (slot: number, wheel: Wheel): boolean =>
  wheel === 'left' ? slot < WHEEL_SLOTS : slot >= SHARED_SLOTS[0];

/** The turn that takes a piece between two slots of a wheel; no moves if there is none. */
export const turnBetween = (wheel: Wheel, from: number, to: number): Move[] =>
  [0, ...CLICKS]
    .map((clicks) => movesForSteps(wheel, clicks))
    .find((moves) => slotAfter(from, moves) === to) ?? [];
