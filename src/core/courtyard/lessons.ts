/** The course for the courtyard: a small yard for each way to finish, and for a colour with none. */
import type { Way } from './costs';
import type { Axis } from './yard';

export type LessonId = Way | 'impossible';

/** They take N strokes, N + 1, N + 2, N + 2, and cannot be finished. */
// prettier-ignore
export const LESSON_IDS: readonly LessonId[] = [
  'all-ready', 'all-present', 'two-ready', 'one-ready', 'impossible',
];

export interface Task {
  readonly size: number;
  /** The lines that the best plan covers; for an impossible colour, the first line that it can paint. */
  readonly axis: Axis;
}

export interface Lesson {
  /** About how many tiles in a hundred have the lesson's colour. */
  readonly percent: number;
  readonly demonstration: Task;
  readonly exercises: readonly Task[];
}

const tasks = (secondAxis: Axis): Omit<Lesson, 'percent'> => ({
  demonstration: { size: 4, axis: 'row' },
  exercises: [
    { size: 4, axis: 'row' },
    { size: 5, axis: secondAxis },
  ],
});

/** Whenever N + 2 strokes can cover the columns, as many can cover the rows, which plans prefer. */
export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  'all-ready': { percent: 50, ...tasks('column') },
  'all-present': { percent: 35, ...tasks('column') },
  'two-ready': { percent: 25, ...tasks('row') },
  'one-ready': { percent: 20, ...tasks('row') },
  impossible: { percent: 15, ...tasks('column') },
};
