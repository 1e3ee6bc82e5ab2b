/** The courtyard's course: its lessons, the yards dealt for them from a seed, and their coach. */
import { seededRandom, type Random } from '../random';
import type { Advice } from './advice';
import { explain } from './explain';
import { paintworkOf, wasPainted } from './paintwork';
import { bestAnswer, costsOf, planFor, waysOf, type Way } from './solve';
import { across, type Axis, type Stroke, type Yard } from './yard';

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

export interface Exercise {
  readonly yard: Yard;
  /** The colour to paint with. No other finishes the yard in fewer strokes, unless this one cannot. */
  readonly colour: number;
  /** The fewest strokes. Null for an impossible colour, which is to be painted as far as it goes. */
  readonly strokes: number | null;
}

/** Null if the goal is out of reach. */
export function strokesLeft({ yard, colour, strokes }: Exercise, made: readonly Stroke[]) {
  if (made.some((stroke) => stroke.colour !== colour)) return null;
  const paintwork = paintworkOf(yard, made);
  if (strokes === null) {
    const lines = explain(yard, colour, null).confinedTo ?? [];
    return lines
      .filter((line) => !wasPainted(paintwork, line))
      .map((line) => ({ ...line, colour }));
  }
  const left = planFor(paintwork, colour);
  return left && made.length + left.length === strokes ? left : null;
}

/** The strokes made must be legal. */
export function adviseExercise(exercise: Exercise, made: readonly Stroke[]): Advice {
  const rest = strokesLeft(exercise, made);
  const wasWithinReach = (_: Stroke, count: number) => strokesLeft(exercise, made.slice(0, count));
  return { rest, exact: true, backTo: rest ? null : made.findLastIndex(wasWithinReach) };
}

const COLOURS = 4;

function randomExercise({ size }: Task, percent: number, random: Random): Exercise {
  const colour = 1 + random(COLOURS);
  const otherColour = () => 1 + ((colour + random(COLOURS - 1)) % COLOURS);
  const tiles = new Uint16Array(size * size).map(() =>
    random(100) < percent ? colour : otherColour(),
  );
  const yard = { size, colours: COLOURS, tiles };
  return { yard, colour, strokes: costsOf(yard)[colour - 1] };
}

function suits(lesson: LessonId, { axis }: Task, { yard, colour, strokes }: Exercise): boolean {
  if (lesson === 'impossible') {
    const lines = explain(yard, colour, strokes).confinedTo ?? [];
    return lines.length === 2 && lines[0].axis === axis;
  }
  const ways = waysOf(yard)[colour - 1];
  const other = ways[across(axis)];
  return (
    ways[axis] === lesson &&
    (other === null || LESSON_IDS.indexOf(other) >= LESSON_IDS.indexOf(lesson)) &&
    planFor(paintworkOf(yard), colour)?.at(-1)?.axis === axis &&
    bestAnswer(costsOf(yard)).strokes === strokes
  );
}

function deal(lesson: LessonId, task: Task, seed: string): Exercise {
  const random = seededRandom(seed);
  for (;;) {
    const exercise = randomExercise(task, LESSONS[lesson].percent, random);
    if (suits(lesson, task, exercise)) return exercise;
  }
}

export const dealExercise = (lesson: LessonId, index: number, seed: string): Exercise =>
  deal(lesson, LESSONS[lesson].exercises[index], `${lesson} ${index} ${seed}`);

/** Always the same. The coach explains each of its strokes as it would a player's. */
export function demonstrationOf(lesson: LessonId): { exercise: Exercise; moves: Stroke[] } {
  const exercise = deal(lesson, LESSONS[lesson].demonstration, lesson);
  return { exercise, moves: strokesLeft(exercise, []) ?? [] };
}
