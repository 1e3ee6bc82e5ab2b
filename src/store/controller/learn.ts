/** The events of a course: which part of which lesson is on show, and which exercises are done. */
import type { Puzzle } from '../../core/input';
import type { Definition, LessonPart, PuzzleTypes, TimelineOf } from '../model/definition';
import type { RecordMap } from '../model/records';
import { resultsIn } from '../model/results';
import { timelineOf } from '../model/timeline';
import { saving, show, type Context, type Question } from './event';
import { deal } from './play';
import { isGameOver, keptIn, lessonIn, type State } from './state';

const recordId = (puzzle: Puzzle, { id, part }: LessonPart) => `exercise/${puzzle}/${id}/${part}`;

export const isDone = (records: RecordMap, puzzle: Puzzle, part: LessonPart): boolean =>
  records.has(recordId(puzzle, part));

/** Whether the player has neither done an exercise of this puzzle nor won a game of it. */
export const isNewcomer = (records: RecordMap, puzzle: Puzzle): boolean =>
  resultsIn(records, puzzle).length === 0 &&
  ![...records.keys()].some((id) => id.startsWith(`exercise/${puzzle}/`));

/** The whole course, in order. */
export const partsOf = <T extends PuzzleTypes>({ course }: Definition<T>): LessonPart<T>[] =>
  course.lessons.flatMap(({ id, exercises }) =>
    Array.from({ length: exercises + 1 }, (_, part) => ({ id, part })),
  );

/** An exercise is dealt anew each time. The lesson on screen stays until then. */
export function openLesson<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  { id, part }: LessonPart<T>,
): State<T> {
  const screen = state.screen.mode === 'learn' ? state.screen : { lesson: null };
  const wanted = { id, part, seed: context.newId(8) };
  return show(state, context, { ...screen, mode: 'learn', wanted });
}

/** Goes on with this tab's lesson, or else from the first exercise that is not done. */
export function showLesson<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const { lesson } = keptIn(state);
  if (lesson) return show(state, context, { mode: 'learn', lesson, wanted: null });
  const { definition, records } = context;
  const parts = partsOf(definition);
  const first = parts.find((each) => each.part > 0 && !isDone(records, definition.name, each));
  const part = first && first.part > 1 ? first : { id: (first ?? parts[0]).id, part: 0 };
  return openLesson(state, context, part);
}

/** After the last part comes a game. */
export function nextLesson<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const [lesson, parts] = [lessonIn(state), partsOf(context.definition)];
  const at = parts.findIndex(({ id, part }) => id === lesson?.id && part === lesson.part);
  const following = parts.at(at + 1);
  if (following) return openLesson(state, context, following);
  return deal(state, context, context.definition.course.gameAfter);
}

export const lessonQuestion = <T extends PuzzleTypes>(
  wanted: LessonPart<T> & { seed: string },
  { course }: Definition<T>,
): Question<T> => ({
  about: [wanted],
  ask: (ask, reply) =>
    course.deal(ask, wanted, ({ exercise, start, moves }) => {
      const { id, part } = wanted;
      const lesson = { id, part, exercise, timeline: timelineOf(start, moves) };
      reply((state, context) => show(state, context, { mode: 'learn', lesson, wanted: null }));
    }),
});

/** Takes the lesson's next timeline. A demonstration or a finished exercise takes no other moves. */
export function practised<T extends PuzzleTypes>(
  state: State<T>,
  timeline: TimelineOf<T>,
  hasOtherMoves: boolean,
): State<T> {
  const { screen } = state;
  if (screen.mode !== 'learn' || !screen.lesson) return state;
  if (hasOtherMoves && (screen.lesson.part === 0 || isGameOver(state))) return state;
  return { ...state, screen: { ...screen, lesson: { ...screen.lesson, timeline } } };
}

/** An exercise is done when the advice has no moves left. */
export function noteDone<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const { definition, records, now } = context;
  const lesson = lessonIn(state);
  if (!lesson || !isGameOver(state) || isDone(records, definition.name, lesson)) return state;
  return saving(state, { kind: 'exercise', id: recordId(definition.name, lesson), updated: now });
}
