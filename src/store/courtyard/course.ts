import { LESSON_IDS, LESSONS } from '../../core/courtyard/lessons';
import type { Definition } from '../model/definition';
import { madeMoves } from '../model/timeline';
import type { CourtyardTypes } from './types';

export const course: Definition<CourtyardTypes>['course'] = {
  lessons: LESSON_IDS.map((id) => ({ id, exercises: LESSONS[id].exercises.length })),
  levelAfter: 'medium',
  deal: (ask, request, done) => ask('dealYardLesson', request, done),
  advise: (ask, { exercise, timeline }, done) =>
    ask('adviseYardExercise', { exercise, made: madeMoves(timeline) }, done),
};
