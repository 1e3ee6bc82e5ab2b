/** The course for the wheels, on the classic toy, as plain data. */
import type { Move, Wheel } from '../moves';
import { BLANK, type Position } from '../position';

/**
 * The aids of an exercise, which fade within each lesson.
 * - `shown`: the piece is outlined, and the way back is printed.
 * - `asked`: the learner taps the piece and its home, and works out the way back.
 * - `checked`: nothing is shown, but a wrong move is named at once.
 * - `none`: nothing at all.
 */
export const AIDS = ['shown', 'asked', 'checked', 'none'] as const;
export type Aid = (typeof AIDS)[number];

/** Such an exercise counts only if it is done with no hint, and no move that was named as wrong. */
export const isUnaided = (aid?: Aid): boolean => aid === 'checked' || aid === 'none';

/** The first step's shortcut: one turn for a whole pair, or a recipe in that mirror. */
export type Shortcut = 'pair' | 'upsideDown' | 'sideways';

/** Stages are counted as in the method: 2 is the green triangles, and 4 the first separator. */
export type Task = { readonly aid?: Aid } &
  /** Solve a toy on which these wheels were turned, in this order. */
  (
    | { readonly kind: 'turn'; readonly wheels: readonly Wheel[] }
    /** Bring a piece from one of these slots to its home, whatever becomes of the others. */
    | {
        readonly kind: 'carry';
        readonly piece: number;
        readonly from: readonly number[];
        readonly home: number;
      }
    /** Make the trick, which puts right this many stages' pieces, within a given set-up of this many turns. */
    | {
        readonly kind: 'trick';
        readonly repeats: 1 | 2;
        readonly stages: number;
        readonly turns?: number;
      }
    /** Do the stages from `first` to `last`. With `from`, just one piece is astray, in one of those slots. */
    | {
        readonly kind: 'method';
        readonly first: number;
        readonly last: number;
        readonly from?: readonly number[];
        readonly home?: number;
        readonly shortcut?: Shortcut;
      }
  );

export interface Lesson {
  readonly demonstration: Task;
  /** Progress is stored by an exercise's number, so a new one goes at the end. */
  readonly exercises: readonly Task[];
}

// prettier-ignore
export const LESSON_IDS = [
  'turning', 'carrying', 'pairs', 'trick', 'reversing', 'set-up', 'doubled', 'review', 'shuffle',
  'shortcuts', 'test',
] as const;

export type LessonId = (typeof LESSON_IDS)[number];

/** Apart from the tasks, since the first screen needs these and only the worker needs those. */
// prettier-ignore
export const EXERCISE_COUNTS: Readonly<Record<LessonId, number>> = {
  turning: 4, carrying: 5, pairs: 5, trick: 5, reversing: 4, 'set-up': 6, doubled: 9, review: 10,
  shuffle: 4, shortcuts: 5, test: 1,
};

export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  turning: {
    demonstration: { kind: 'turn', wheels: ['right', 'left'] },
    exercises: [
      { kind: 'turn', wheels: ['left'] },
      { kind: 'turn', wheels: ['right'] },
      { kind: 'turn', wheels: ['left', 'right'] },
      { kind: 'turn', wheels: ['right', 'left'], aid: 'none' },
    ],
  },
  carrying: {
    demonstration: { kind: 'carry', piece: 4, from: [18], home: 2 },
    exercises: [
      { kind: 'carry', piece: 6, from: [14, 16, 18], home: 6 },
      { kind: 'carry', piece: 10, from: [2, 4, 6], home: 18 },
      { kind: 'carry', piece: 3, from: [15, 17, 19], home: 3 },
      { kind: 'carry', piece: 8, from: [0, 2, 4, 6], home: 14, aid: 'asked' },
      { kind: 'carry', piece: 4, from: [14, 16, 18, 20], home: 2, aid: 'none' },
    ],
  },
  pairs: {
    demonstration: { kind: 'method', first: 0, last: 1 },
    exercises: [
      { kind: 'method', first: 0, last: 0 },
      { kind: 'method', first: 1, last: 1 },
      { kind: 'method', first: 0, last: 1 },
      { kind: 'method', first: 1, last: 1, from: [15, 17, 19], home: 7, aid: 'asked' },
      { kind: 'method', first: 0, last: 1, aid: 'none' },
    ],
  },
  trick: {
    demonstration: { kind: 'trick', repeats: 1, stages: 4 },
    exercises: [
      { kind: 'trick', repeats: 1, stages: 9 },
      { kind: 'trick', repeats: 1, stages: 3 },
      { kind: 'trick', repeats: 1, stages: 4 },
      { kind: 'trick', repeats: 1, stages: 3, aid: 'asked' },
      { kind: 'trick', repeats: 1, stages: 4, aid: 'checked' },
    ],
  },
  reversing: {
    demonstration: { kind: 'trick', repeats: 1, stages: 9, turns: 2 },
    exercises: [
      { kind: 'trick', repeats: 1, stages: 9, turns: 2 },
      { kind: 'trick', repeats: 1, stages: 9, turns: 3, aid: 'asked' },
      { kind: 'trick', repeats: 1, stages: 9, turns: 3, aid: 'checked' },
      { kind: 'trick', repeats: 1, stages: 9, turns: 4, aid: 'checked' },
    ],
  },
  'set-up': {
    demonstration: { kind: 'method', first: 2, last: 2, from: [19], home: 15 },
    exercises: [
      { kind: 'method', first: 2, last: 2, from: [9], home: 13 },
      { kind: 'method', first: 3, last: 3, from: [9] },
      { kind: 'method', first: 2, last: 2, from: [17, 19], home: 15 },
      { kind: 'method', first: 2, last: 3 },
      { kind: 'method', first: 3, last: 3, from: [9, 11], aid: 'asked' },
      { kind: 'method', first: 2, last: 2, from: [11, 17, 19], aid: 'checked' },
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
      { kind: 'method', first: 8, last: 8, from: [0, 4, 8] },
      { kind: 'method', first: 6, last: 6, aid: 'asked' },
      { kind: 'method', first: 5, last: 5, aid: 'checked' },
    ],
  },
  // Each colour comes once from either wheel, and between them these are all forty cases.
  review: {
    demonstration: { kind: 'method', first: 6, last: 6, from: [16, 20] },
    exercises: [
      { kind: 'method', first: 7, last: 7, from: [0, 4, 8], aid: 'checked' },
      { kind: 'method', first: 4, last: 4, from: [0, 4, 6, 8, 10], aid: 'checked' },
      { kind: 'method', first: 8, last: 8, from: [12, 16, 20], aid: 'checked' },
      { kind: 'method', first: 6, last: 6, from: [10, 12, 16, 18, 20], aid: 'checked' },
      { kind: 'method', first: 5, last: 5, from: [12, 14, 16, 18, 20], aid: 'checked' },
      { kind: 'method', first: 8, last: 8, from: [0, 4, 8], aid: 'checked' },
      { kind: 'method', first: 6, last: 6, from: [0, 4, 8], aid: 'checked' },
      { kind: 'method', first: 5, last: 5, from: [0, 4, 8, 10], aid: 'checked' },
      { kind: 'method', first: 7, last: 7, from: [10, 12, 16, 20], aid: 'checked' },
      { kind: 'method', first: 4, last: 4, from: [12, 14, 16, 18, 20], aid: 'checked' },
    ],
  },
  shuffle: {
    demonstration: { kind: 'method', first: 0, last: 8 },
    exercises: [
      { kind: 'method', first: 0, last: 3 },
      { kind: 'method', first: 0, last: 8 },
      { kind: 'method', first: 4, last: 8, aid: 'asked' },
      { kind: 'method', first: 0, last: 3, aid: 'none' },
    ],
  },
  shortcuts: {
    demonstration: { kind: 'method', first: 2, last: 3, shortcut: 'pair' },
    exercises: [
      { kind: 'method', first: 2, last: 2, shortcut: 'pair' },
      { kind: 'method', first: 3, last: 3, from: [11], shortcut: 'upsideDown' },
      { kind: 'method', first: 4, last: 4, shortcut: 'sideways' },
      { kind: 'method', first: 8, last: 8, shortcut: 'upsideDown', aid: 'asked' },
      { kind: 'method', first: 7, last: 7, shortcut: 'upsideDown', aid: 'none' },
    ],
  },
  test: {
    demonstration: { kind: 'method', first: 0, last: 8 },
    exercises: [{ kind: 'method', first: 0, last: 8, aid: 'none' }],
  },
};

/** How the coach leads through an exercise. */
export type Guide =
  | { readonly kind: 'turn'; readonly solution: readonly Move[] }
  | { readonly kind: 'carry'; readonly slot: number; readonly home: number }
  | { readonly kind: 'trick'; readonly repeats: 1 | 2; readonly setUp?: readonly Move[] }
  /** With `toBeat`, shortcuts are advised: it is the number of moves that the plain recipes take. */
  | { readonly kind: 'method'; readonly stages: number; readonly toBeat?: number };

export interface Exercise {
  readonly start: Position;
  /** Blank wherever any piece will do. */
  readonly goal: Position;
  readonly guide: Guide;
  readonly aid?: Aid;
}

export const meetsGoal = ({ goal }: Exercise, position: Position): boolean =>
  goal.every((piece, slot) => piece === BLANK || piece === position[slot]);
