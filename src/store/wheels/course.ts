import { LESSON_IDS, LESSONS } from '../../core/wheels/lessons/lessons';
import type { Definition } from '../model/definition';
import { madeMoves } from '../model/timeline';
import { levelOf, MAIN_LEVELS } from './levels';
import type { WheelsTypes } from './types';

export const course: Definition<WheelsTypes>['course'] = {
  lessons: LESSON_IDS.map((id) => ({ id, exercises: LESSONS[id].exercises.length })),
  levelAfter: levelOf('classic', MAIN_LEVELS.random),
  deal: (ask, request, done) => ask('dealWheelsLesson', request, done),
  advise: (ask, { exercise, timeline }, done) =>
    ask('adviseWheelsExercise', { exercise, made: madeMoves(timeline) }, done),
};
