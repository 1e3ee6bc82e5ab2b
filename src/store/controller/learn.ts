/** The events of a course: which part of which lesson is on show, and which exercises are done. */
import type { Puzzle } from '../../core/input';
import type { Definition, Lesson, LessonPart, TimelineOf } from '../model/definition';
import type { RecordMap } from '../model/records';
import { resultsIn } from '../model/results';
import { timelineOf } from '../model/timeline';
import { queueSave, show, type Context, type Question } from './event';
import { deal } from './play';
import { adviceIn, hintDegreeIn, isGameOver, keptIn, lessonIn, type State } from './state';

const recordId = (puzzle: Puzzle, { id, part }: LessonPart) => `exercise/${puzzle}/${id}/${part}`;

export const isDone = (records: RecordMap, puzzle: Puzzle, part: LessonPart): boolean =>
  records.has(recordId(puzzle, part));

/** Whether the player has neither done an exercise of this puzzle nor won a game of it. */
export const isNewcomer = (records: RecordMap, puzzle: Puzzle): boolean =>
  resultsIn(records, puzzle).length === 0 &&
  ![...records.keys()].some((id) => id.startsWith(`exercise/${puzzle}/`));

/** The whole course, in order. */
export const partsOf = ({ course }: Definition): LessonPart[] =>
  course.lessons.flatMap(({ id, exercises }) =>
    Array.from({ length: exercises + 1 }, (_, part) => ({ id, part })),
  );

/** An exercise is dealt anew each time. The lesson on screen stays until then. */
export function openLesson(state: State, context: Context, { id, part, queue }: LessonPart): State {
  const screen = state.screen.mode === 'learn' ? state.screen : { lesson: null };
  const wanted = { id, part, queue, seed: context.newId(8) };
  return show(state, context, { ...screen, mode: 'learn', wanted });
}

/** Goes on with this tab's lesson, or else from the first exercise that is not done. */
export function showLesson(state: State, context: Context): State {
  const { lesson } = keptIn(state);
  if (lesson) return show(state, context, { mode: 'learn', lesson, wanted: null });
  const { definition, records } = context;
  const parts = partsOf(definition);
  const left = parts.filter((each) => each.part > 0 && !isDone(records, definition.name, each));
  const { id, part } = left.at(0) ?? parts[0];
  if (part <= 1) return openLesson(state, context, { id, part: 0 });
  const [, ...queue] = left.filter((each) => each.id === id).map((each) => each.part);
  return openLesson(state, context, { id, part, queue });
}

/** What is still to come in this lesson. A missed exercise comes again after the others. */
export function queueAfter(lesson: Lesson, parts: readonly LessonPart[]): readonly number[] {
  const later = parts.filter(({ id, part }) => id === lesson.id && part > lesson.part);
  const queue = lesson.queue ?? later.map(({ part }) => part);
  return lesson.isMissed ? [...queue, lesson.part] : queue;
}

/** After the last lesson comes a game. */
export function nextLesson(state: State, context: Context): State {
  const [lesson, parts] = [lessonIn(state), partsOf(context.definition)];
  if (!lesson) return state;
  const [part, ...queue] = queueAfter(lesson, parts);
  if (part) return openLesson(state, context, { id: lesson.id, part, queue });
  const following = parts.at(parts.findLastIndex(({ id }) => id === lesson.id) + 1);
  if (following) return openLesson(state, context, following);
  return deal(state, context, context.definition.course.gameAfter);
}

export const lessonQuestion = (
  wanted: LessonPart & { seed: string },
  { course }: Definition,
): Question => ({
  about: [wanted],
  ask: (ask, reply) =>
    course.deal(ask, wanted, ({ exercise, start, moves }) => {
      const { id, part, queue } = wanted;
      const lesson = { id, part, queue, exercise, timeline: timelineOf(start, moves) };
      reply((state, context) => show(state, context, { mode: 'learn', lesson, wanted: null }));
    }),
});

/** Takes the lesson's next timeline. A demonstration or a finished exercise takes no other moves. */
export function practised(state: State, timeline: TimelineOf, hasOtherMoves: boolean): State {
  const { screen } = state;
  if (screen.mode !== 'learn' || !screen.lesson) return state;
  if (hasOtherMoves && (screen.lesson.part === 0 || isGameOver(state))) return state;
  return { ...state, screen: { ...screen, lesson: { ...screen.lesson, timeline } } };
}

/** After a hint or new advice. An exercise is done when no moves are left, unless it was missed. */
export function judgeExercise(state: State, context: Context): State {
  const { definition, records, now } = context;
  const { screen } = state;
  if (screen.mode !== 'learn' || !screen.lesson || screen.lesson.isMissed) return state;
  const { lesson } = screen;
  if (definition.course.isMiss?.(lesson.exercise, adviceIn(state), hintDegreeIn(state) > 0)) {
    return { ...state, screen: { ...screen, lesson: { ...lesson, isMissed: true } } };
  }
  if (!isGameOver(state) || isDone(records, definition.name, lesson)) return state;
  return queueSave(state, {
    kind: 'exercise',
    id: recordId(definition.name, lesson),
    updated: now,
  });
}
