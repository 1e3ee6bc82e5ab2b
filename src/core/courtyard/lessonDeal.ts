/** Makes a lesson's tasks into yards. The same seed always deals the same ones. */
import { seededRandom, type Random } from '../random';
import { bestAnswer, costsOf, waysOf } from './costs';
import { explain } from './explain';
import { strokesLeft, type Exercise } from './lessonCoach';
import { LESSON_IDS, LESSONS, type LessonId, type Task } from './lessons';
import { paintworkOf } from './paintwork';
import { planFor } from './plan';
import { across, type Stroke } from './yard';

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
