import { SHARED_SLOTS, WHEEL_SLOTS, type Position } from './position';

/** 1 left clockwise, 2 right clockwise, 3 left anticlockwise, 4 right anticlockwise. */
export type Move = 1 | 2 | 3 | 4;
export type Wheel = 'left' | 'right';

export const WHEELS: readonly Wheel[] = ['left', 'right'];
export const MOVES: readonly Move[] = [1, 2, 3, 4];
export const CONTEST_LIMIT = 16;

/** No position is further from the classic's own goal than this; `npm run census` is the proof. */
export const MAX_DISTANCE = 26;

export const firstSlotOf = (wheel: Wheel): number => (wheel === 'left' ? 0 : WHEEL_SLOTS);

export const wheelOf = (move: Move): Wheel => (move % 2 === 1 ? 'left' : 'right');
export const isClockwise = (move: Move): boolean => move <= 2;

export function moveOf(wheel: Wheel, clockwise: boolean): Move {
  if (wheel === 'left') return clockwise ? 1 : 3;
  return clockwise ? 2 : 4;
}

export const inverse = (move: Move): Move => moveOf(wheelOf(move), !isClockwise(move));

/** The moves that take these back. */
export const undoingOf = (moves: readonly Move[]): Move[] => moves.map(inverse).reverse();

/** Whether the move carries pieces to higher slots. The wheels are numbered in opposite senses. */
const movesUp = (move: Move): boolean => move === 1 || move === 4;

export function applyMove(position: Position, move: Move): Position {
  const first = firstSlotOf(wheelOf(move));
  const shift = movesUp(move) ? 2 : WHEEL_SLOTS - 2;
  const turned = [...position];
  for (let slot = 0; slot < WHEEL_SLOTS; slot++) {
    turned[first + ((slot + shift) % WHEEL_SLOTS)] = position[first + slot];
  }
  for (const slot of SHARED_SLOTS) turned[WHEEL_SLOTS - first + slot] = turned[first + slot];
  return turned;
}

export const applyMoves = (position: Position, moves: readonly Move[]): Position =>
  moves.reduce(applyMove, position);

/** The start, then the position after each move. */
export function positionsAlong(start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(applyMove(positions[positions.length - 1], move));
  return positions;
}

/** The fewest moves that turn a wheel by this many clockwise steps of 60°. */
export function movesForSteps(wheel: Wheel, steps: number): Move[] {
  const withinTurn = steps % 6;
  const shortest = Math.abs(withinTurn) > 3 ? withinTurn - 6 * Math.sign(withinTurn) : withinTurn;
  return Array<Move>(Math.abs(shortest)).fill(moveOf(wheel, shortest > 0));
}

/** A run of equal moves, which a hand makes as one turn. */
export interface Turn {
  readonly move: Move;
  readonly clicks: number;
  /** The index of its first move. */
  readonly from: number;
}

export function turnsOf(moves: readonly Move[]): Turn[] {
  const starts = moves.flatMap((move, index) => (move === moves[index - 1] ? [] : [index]));
  return starts.map((from, at) => ({
    move: moves[from],
    clicks: (starts[at + 1] ?? moves.length) - from,
    from,
  }));
}
