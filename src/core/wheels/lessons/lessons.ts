/** The course for the wheels, on the classic toy, as plain data. */
import type { Move, Wheel } from '../moves';
import { BLANK, type Position } from '../position';

/** Stages are counted as in the method: 2 is the green triangles, and 4 the first separator. */
export type Task =
  /** Solve a toy on which these wheels were turned, in this order. */
  | { readonly kind: 'turn'; readonly wheels: readonly Wheel[] }
  /** Bring a piece from one of these slots to its home, whatever becomes of the others. */
  | {
      readonly kind: 'carry';
      readonly piece: number;
      readonly from: readonly number[];
      readonly home: number;
    }
  /** Make the bare trick, which puts right this many stages' pieces. */
  | {
      readonly kind: 'trick';
      readonly repeats: 1 | 2;
      readonly stages: number;
    }
  /** Do the stages from `first` to `last`. With `from`, just one piece is astray, in one of those slots. */
  | {
      readonly kind: 'method';
      readonly first: number;
      readonly last: number;
      readonly from?: readonly number[];
      readonly home?: number;
    };

export interface Lesson {
  readonly demonstration: Task;
  readonly exercises: readonly Task[];
}

// prettier-ignore
export const LESSON_IDS = [
  'turning', 'carrying', 'pairs', 'trick', 'set-up', 'doubled', 'shuffle',
] as const;

export type LessonId = (typeof LESSON_IDS)[number];

export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  turning: {
    demonstration: { kind: 'turn', wheels: ['right', 'left'] },
    exercises: [
      { kind: 'turn', wheels: ['left'] },
      { kind: 'turn', wheels: ['right'] },
      { kind: 'turn', wheels: ['left', 'right'] },
    ],
  },
  carrying: {
    demonstration: { kind: 'carry', piece: 4, from: [18], home: 2 },
    exercises: [
      { kind: 'carry', piece: 6, from: [14, 16, 18], home: 6 },
      { kind: 'carry', piece: 10, from: [2, 4, 6], home: 18 },
      { kind: 'carry', piece: 3, from: [15, 17, 19], home: 3 },
    ],
  },
  pairs: {
    demonstration: { kind: 'method', first: 0, last: 1 },
    exercises: [
      { kind: 'method', first: 0, last: 0 },
      { kind: 'method', first: 1, last: 1 },
      { kind: 'method', first: 0, last: 1 },
    ],
  },
  trick: {
    demonstration: { kind: 'trick', repeats: 1, stages: 4 },
    exercises: [
      { kind: 'trick', repeats: 1, stages: 9 },
      { kind: 'trick', repeats: 1, stages: 3 },
      { kind: 'trick', repeats: 1, stages: 4 },
    ],
  },
  'set-up': {
    demonstration: { kind: 'method', first: 2, last: 2, from: [19], home: 15 },
    exercises: [
      { kind: 'method', first: 2, last: 2, from: [9], home: 13 },
      { kind: 'method', first: 3, last: 3, from: [9] },
      { kind: 'method', first: 2, last: 2, from: [17, 19], home: 15 },
      { kind: 'method', first: 2, last: 3 },
    ],
  },
  doubled: {
    demonstration: { kind: 'method', first: 4, last: 4, from: [16] },
    exercises: [
      { kind: 'trick', repeats: 2, stages: 9 },
      { kind: 'method', first: 4, last: 4, from: [14, 16, 18, 20] },
      { kind: 'method', first: 5, last: 5, from: [0, 4, 8] },
      { kind: 'method', first: 6, last: 6, from: [0, 4] },
      { kind: 'method', first: 7, last: 7, from: [12, 16, 20] },
      { kind: 'method', first: 8, last: 8, from: [16, 20] },
    ],
  },
  shuffle: {
    demonstration: { kind: 'method', first: 0, last: 8 },
    exercises: [
      { kind: 'method', first: 0, last: 3 },
      { kind: 'method', first: 0, last: 8 },
    ],
  },
};

/** How the coach leads through an exercise. */
export type Guide =
  | { readonly kind: 'turn'; readonly solution: readonly Move[] }
  | { readonly kind: 'carry'; readonly slot: number; readonly home: number }
  | { readonly kind: 'trick'; readonly repeats: 1 | 2 }
  | { readonly kind: 'method'; readonly stages: number };

export interface Exercise {
  readonly start: Position;
  /** Blank wherever any piece will do. */
  readonly goal: Position;
  readonly guide: Guide;
}

export const meetsGoal = ({ goal }: Exercise, position: Position): boolean =>
  goal.every((piece, slot) => piece === BLANK || piece === position[slot]);
