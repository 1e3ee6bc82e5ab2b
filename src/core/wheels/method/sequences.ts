/** Arithmetic on sequences of moves. */
import { applyMove, applyMoves, inverse, isClockwise, movesForSteps, wheelOf } from '../moves';
import { MOVES, type Move, type Wheel } from '../moves';
import { DISTINCT_SLOTS, fromDistinct, SHARED_SLOTS, WHEEL_SLOTS } from '../position';

export const CLICKS = [1, 2, 3, 4, 5];

export const undoingOf = (moves: readonly Move[]): Move[] => moves.map(inverse).reverse();

/** The moves of each turn, by its number of clicks clockwise. Half turns go clockwise. */
const turnsOfWheel = (wheel: Wheel) => [0, ...CLICKS].map((clicks) => movesForSteps(wheel, clicks));
const TURNS = { left: turnsOfWheel('left'), right: turnsOfWheel('right') };

export function withoutLastTurn(moves: readonly Move[]): Move[] {
  const last = moves.length - 1;
  return moves.slice(0, moves.findLastIndex((move) => wheelOf(move) !== wheelOf(moves[last])) + 1);
}

/** Adds a move to simplified moves, in place, so that they stay simplified. */
export function addMove(moves: Move[], move: Move): void {
  const wheel = wheelOf(move);
  let clicks = isClockwise(move) ? 1 : 5;
  for (let last = moves.at(-1); last && wheelOf(last) === wheel; last = moves.at(-1)) {
    clicks += isClockwise(last) ? 1 : 5;
    moves.pop();
  }
  for (const each of TURNS[wheel][clicks % 6]) moves.push(each);
}

/** With each wheel's consecutive moves made as one turn, the short way round. */
export function simplified(moves: readonly Move[]): Move[] {
  const result: Move[] = [];
  for (const move of moves) addMove(result, move);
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
export const turnBetween = (wheel: Wheel, from: number, to: number): readonly Move[] =>
  TURNS[wheel].find((moves) => slotAfter(from, moves) === to) ?? [];
