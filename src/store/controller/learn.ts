/** A puzzle's course: which part of which lesson is on show, and which exercises have been done. */
import type { Puzzle } from '../../core/input';
import type { PuzzleTypes, TimelineOf } from '../model/definition';
import type { RecordMap } from '../documents/recordStore';
import { randomSeed } from '../randomId';
import { follow } from '../subscribe';
import { isGameOver, NOT_PLAYING, type Context, type TimelineWriter } from './state';
import { timelineOf } from '../model/timeline';
import { resultsIn } from '../model/results';

/** Part 0 of a lesson is its demonstration, and its exercises follow. */
export interface LessonPart<T extends PuzzleTypes = PuzzleTypes> {
  readonly id: T['lesson'];
  readonly part: number;
}

export interface OpenLesson<T extends PuzzleTypes = PuzzleTypes> extends LessonPart<T> {
  readonly exercise: T['exercise'];
  readonly timeline: TimelineOf<T>;
}

/** Says that an exercise has been done. With one for each, two tabs' progress merges. */
export interface ExerciseRecord {
  readonly kind: 'exercise';
  readonly id: string;
  readonly updated: number;
}

const recordId = (puzzle: Puzzle, { id, part }: LessonPart) => `exercise/${puzzle}/${id}/${part}`;

export const isDone = (records: RecordMap, puzzle: Puzzle, part: LessonPart): boolean =>
  records.has(recordId(puzzle, part));

/** Whether the player has neither done an exercise of this puzzle nor won a game of it. */
export const isNewcomer = (records: RecordMap, puzzle: Puzzle): boolean =>
  resultsIn(records, puzzle).length === 0 &&
  ![...records.keys()].some((id) => id.startsWith(`exercise/${puzzle}/`));

export interface Lessons<T extends PuzzleTypes> {
  /** The whole course, in order. */
  readonly parts: readonly LessonPart<T>[];
  readonly writer: TimelineWriter<T>;
  /** An exercise is dealt anew each time. */
  open(part: LessonPart<T>): void;
  /** Goes on from the first exercise that is not done. */
  resume(): void;
  /** After the last part comes a game. */
  next(): void;
  start(signal: AbortSignal): void;
}

export function createLessons<T extends PuzzleTypes>(
  context: Context<T>,
  dealGame: (level: string) => void,
): Lessons<T> {
  const { definition, store, worker, records, settings } = context;
  const { name, course } = definition;
  const ask = worker.inLane('open');
  const parts = course.lessons.flatMap(({ id, exercises }) =>
    Array.from({ length: exercises + 1 }, (_, part) => ({ id, part })),
  );

  function open({ id, part }: LessonPart<T>): void {
    course.deal(ask, { id, part, seed: randomSeed() }, ({ exercise, start, moves }) => {
      const lesson = { id, part, exercise, timeline: timelineOf(start, moves) };
      store.setState({ ...NOT_PLAYING, mode: 'learn', lesson });
    });
  }

  function resume(): void {
    const first = parts.find(
      (each) => each.part > 0 && !isDone(records.store.getState(), name, each),
    );
    open(first && first.part > 1 ? first : { id: (first ?? parts[0]).id, part: 0 });
  }

  function next(): void {
    const { lesson } = store.getState();
    const following = parts.at(
      parts.findIndex(({ id, part }) => id === lesson?.id && part === lesson.part) + 1,
    );
    if (following) return open(following);
    if (definition.adviseByMethod) settings.set('byMethod', true);
    dealGame(course.levelAfter);
  }

  function show(timeline: TimelineOf<T>, stepped: boolean): void {
    const { lesson } = store.getState();
    if (lesson) store.setState({ lesson: { ...lesson, timeline }, stepped });
  }

  const writer: TimelineWriter<T> = {
    seek: show,
    reusesNextMove: () => true,
    branch(timeline, stepped) {
      const state = store.getState();
      if (state.lesson?.part !== 0 && !isGameOver(state)) show(timeline, stepped);
    },
  };

  function noteDone(): void {
    const state = store.getState();
    const { mode, lesson } = state;
    if (mode !== 'learn' || !lesson || !isGameOver(state)) return;
    if (isDone(records.store.getState(), name, lesson)) return;
    records.put({ kind: 'exercise', id: recordId(name, lesson), updated: Date.now() });
  }

  return {
    parts,
    writer,
    open,
    resume,
    next,
    start: (signal) => follow([store], signal, noteDone),
  };
}
