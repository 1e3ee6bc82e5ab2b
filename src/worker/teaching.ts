/** The jobs of the lessons and the method, whose code is fetched on first use. */
import * as yardLessons from '../core/courtyard/lessons';
import type { LessonId as YardLessonId } from '../core/courtyard/lessons';
import * as wheelsLessons from '../core/wheels/lessons/exercises';
import type { LessonId } from '../core/wheels/lessons/lessons';
import type { Wheels } from '../core/wheels/toys';

export { adviseExercise as adviseYardExercise } from '../core/courtyard/lessons';
export { adviseExercise as adviseWheelsExercise } from '../core/wheels/lessons/exercises';
export { adviseByMethod } from '../core/wheels/method/coach';
export { solveByMethod } from '../core/wheels/method/solve';

/** Part 0 of a lesson is its demonstration, and its exercises follow. */
export interface LessonRequest<Id> {
  readonly id: Id;
  readonly part: number;
  readonly seed: string;
}

export function dealYardLesson({ id, part, seed }: LessonRequest<YardLessonId>) {
  const { exercise, moves } =
    part === 0
      ? yardLessons.demonstrationOf(id)
      : { exercise: yardLessons.dealExercise(id, part - 1, seed), moves: [] };
  return { exercise, moves, start: exercise.yard };
}

export function dealWheelsLesson({ id, part, seed }: LessonRequest<LessonId>) {
  const { exercise, moves } =
    part === 0
      ? wheelsLessons.demonstrationOf(id)
      : { exercise: wheelsLessons.dealExercise(id, part - 1, seed), moves: [] };
  const start: Wheels = { toy: 'classic', position: exercise.start };
  return { exercise, moves, start };
}
