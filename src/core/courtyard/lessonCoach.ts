/** The coach of a courtyard exercise. */
import type { Advice } from './advice';
import { explain } from './explain';
import { paintworkOf, wasPainted } from './paintwork';
import { planFor } from './plan';
import type { Stroke, Yard } from './yard';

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
