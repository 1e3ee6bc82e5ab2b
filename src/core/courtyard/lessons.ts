/** The courtyard's course: its lessons, the yards dealt for them from a seed, and their coach. */
import { range } from '../lists';
import { seededRandom, type Random } from '../random';
import type { Advice } from './advice';
import { confinementOf } from './explain';
import { generateYard } from './generate';
import { paintworkOf, wasPainted } from './paintwork';
import { bestAnswer, costsOf, planFor, waysOf, type Way } from './solve';
import { across, type Axis, type Stroke, type Yard } from './yard';

export type LessonId = Way | 'impossible' | 'few-colours';

/** The four ways to finish, a colour with none, and why K < N always leaves a way. */
// prettier-ignore
export const LESSON_IDS: readonly LessonId[] = [
  'all-ready', 'all-present', 'two-ready', 'one-ready', 'impossible', 'few-colours',
];

export interface Task {
  readonly size: number;
  /** The lines that the best plan covers; for an impossible colour, the first line that it can paint. */
  readonly axis: Axis;
}

export interface Lesson {
  readonly demonstration: Task;
  readonly exercises: readonly Task[];
}

const tasks = (secondAxis: Axis): Lesson => ({
  demonstration: { size: 4, axis: 'row' },
  exercises: [
    { size: 4, axis: 'row' },
    { size: 5, axis: secondAxis },
  ],
});

/** Whenever N + 2 strokes can cover the columns, as many can cover the rows, which plans prefer. */
export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  'all-ready': tasks('column'),
  'all-present': tasks('column'),
  'two-ready': tasks('row'),
  'one-ready': tasks('row'),
  impossible: tasks('column'),
  'few-colours': tasks('row'),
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
    return confinementOf(yard, colour)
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

/** About how many tiles in a hundred have the lesson's colour. */
const PERCENT = {
  'all-ready': 50,
  'all-present': 35,
  'two-ready': 25,
  'one-ready': 20,
  impossible: 15,
};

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
    const lines = strokes === null ? confinementOf(yard, colour) : [];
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

/**
 * With fewer colours than rows, each row has a pair of like tiles, and two rows have pairs of one
 * colour. This gives every row's pair, and the first two such rows.
 */
export function pairsOf({ size, tiles }: Yard) {
  const pairs = range(size).map((row) => {
    const line = [...tiles.subarray(row * size, (row + 1) * size)];
    const columns = firstRepeat(line);
    return { colour: line[columns[0]], tiles: columns.map((column) => ({ row, column })) };
  });
  const rows = firstRepeat(pairs.map(({ colour }) => colour));
  return { tiles: pairs.flatMap((pair) => pair.tiles), rows, colour: pairs[rows[0]].colour };
}

/** The places of the first two equal values. */
function firstRepeat(values: readonly number[]): number[] {
  const second = values.findIndex((value, at) => values.indexOf(value) < at);
  return [values.indexOf(values[second]), second];
}

/** A yard that needs all the N + 2 strokes that the argument allows. */
function fewColoursExercise({ size }: Task, seed: string): Exercise {
  const yard = generateYard({ seed, size, colours: size - 1, extra: 2 });
  if (!yard) throw new Error(`No yard of size ${size} takes N + 2 strokes`);
  return { yard, colour: pairsOf(yard).colour, strokes: size + 2 };
}

function deal(lesson: LessonId, task: Task, seed: string): Exercise {
  if (lesson === 'few-colours') return fewColoursExercise(task, seed);
  const random = seededRandom(seed);
  for (;;) {
    const exercise = randomExercise(task, PERCENT[lesson], random);
    if (suits(lesson, task, exercise)) return exercise;
  }
}

export const dealExercise = (lesson: LessonId, index: number, seed: string): Exercise =>
  deal(lesson, LESSONS[lesson].exercises[index], `${lesson} ${index} ${seed}`);

/** Always the same. The coach explains each of its strokes as it would a player's. */
export function demonstrationOf(lesson: LessonId): { exercise: Exercise; moves: Stroke[] } {
  const exercise = deal(lesson, LESSONS[lesson].demonstration, lesson);
  if (lesson !== 'few-colours') return { exercise, moves: strokesLeft(exercise, []) ?? [] };
  const { yard, colour } = exercise;
  const along = (axis: Axis, indices: number[]) =>
    indices.map((index) => ({ axis, index, colour }));
  const moves = [...along('row', pairsOf(yard).rows), ...along('column', range(yard.size))];
  return { exercise, moves };
}
