/** What the method is made of: turns, the trick, the places that it moves, and steps. */
import {
  applyMove,
  applyMoves,
  inverse,
  isClockwise,
  MOVES,
  movesForSteps,
  turnsOf,
  wheelOf,
  undoingOf,
  type Move,
  type Turn,
  type Wheel,
} from '../moves';
import { DISTINCT_SLOTS, fromDistinct, SHARED_SLOTS, WHEEL_SLOTS } from '../position';

export const CLICKS = [1, 2, 3, 4, 5];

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

/** A step made by eye has all its moves in `setUp`. */
export interface Step {
  readonly setUp: Move[];
  readonly trick: Move[];
  readonly undo: Move[];
}

/** The steps that bring one kind of piece home. A stage that is done already has none. */
export interface Stage {
  readonly piece: number;
  readonly steps: Step[];
}

export const movesOfStep = ({ setUp, trick, undo }: Step): Move[] => [...setUp, ...trick, ...undo];

export const movesOf = (stages: readonly Stage[]): Move[] =>
  stages.flatMap(({ steps }) => steps.flatMap(movesOfStep));

export const PARTS = ['setUp', 'trick', 'undo'] as const;

export type Part = keyof Step | 'byEye';

/** With the piece that its stage is for, and its part of the step. */
export interface StageTurn extends Turn {
  readonly piece: number;
  readonly part: Part;
}

/** The stages' moves as turns, none of which runs on from one part of a step into the next. */
export function turnsOfStages(stages: readonly Stage[]): StageTurn[] {
  let made = 0;
  return stages.flatMap(({ piece, steps }) =>
    steps.flatMap((step) =>
      PARTS.flatMap((name) => {
        const before = made;
        const part: Part = step.trick.length > 0 ? name : 'byEye';
        made += step[name].length;
        return turnsOf(step[name]).map((turn) => ({
          ...turn,
          from: before + turn.from,
          piece,
          part,
        }));
      }),
    ),
  );
}

/** The moves as turns, none of which runs across one of these indices. */
export function turnsApart(moves: readonly Move[], breaks: readonly number[]): Turn[] {
  const starts = [0, ...breaks];
  return starts.flatMap((start, at) =>
    turnsOf(moves.slice(start, starts[at + 1])).map((turn) => ({
      ...turn,
      from: start + turn.from,
    })),
  );
}

/** The form that the lessons teach. It is enough by itself. */
export const TRICK: readonly Move[] = [1, 2, 3, 4];

/** One wheel, the other, the first back, the second back. The first of them is `TRICK`. */
export const TRICK_FORMS: readonly Move[][] = MOVES.flatMap((first) =>
  MOVES.filter((second) => wheelOf(second) !== wheelOf(first)).map((second) => [
    first,
    second,
    inverse(first),
    inverse(second),
  ]),
);

export const repeated = (trick: readonly Move[], repeats: number): Move[] =>
  Array.from({ length: repeats }, () => trick).flat();

export const stepOf = (setUp: Move[], trick: Move[] = []): Step => ({
  setUp,
  trick,
  undo: trick.length > 0 ? undoingOf(setUp) : [],
});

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
