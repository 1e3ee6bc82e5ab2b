/** The coach of a courtyard exercise. */
import { range } from '../lists';
import { explain } from './explain';
import { colourAt, lineCounts, paintworkOf, wasPainted } from './paintwork';
import { planFor, rolesOf, type Role } from './plan';
import type { Axis, Stroke, Tile, Yard } from './yard';

export interface Exercise {
  readonly yard: Yard;
  /** The colour to paint with. No other finishes the yard in fewer strokes, unless this one cannot. */
  readonly colour: number;
  /** The fewest strokes. Null for an impossible colour, which is to be painted as far as it goes. */
  readonly strokes: number | null;
}

export interface Coaching {
  readonly done: boolean;
  /** Whether the last stroke put the goal out of reach. */
  readonly slip: boolean;
  /** How many of the last strokes must be undone before the goal is within reach. */
  readonly takeBack: number;
  /** The strokes that reach the goal once those are undone, and what the first of them is for. */
  readonly left: Stroke[];
  readonly role: Role | null;
  /** How many tiles of the colour each row and each column has now. */
  readonly counts: Record<Axis, Int32Array>;
  /** The tiles of the other colours. */
  readonly dimmed: Tile[];
}

/** Null if the goal is out of reach. */
function strokesLeft({ yard, colour, strokes }: Exercise, made: readonly Stroke[]) {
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
export function coachExercise(exercise: Exercise, made: readonly Stroke[]): Coaching {
  const { yard, colour, strokes } = exercise;
  let kept = made.length;
  let left = strokesLeft(exercise, made);
  while (!left) left = strokesLeft(exercise, made.slice(0, --kept));

  const paintwork = paintworkOf(yard, made);
  const tiles = range(yard.size).flatMap((row) =>
    range(yard.size).map((column) => ({ row, column })),
  );
  const roles = strokes === null ? [] : rolesOf([...made.slice(0, kept), ...left]);
  return {
    done: kept === made.length && left.length === 0,
    slip: kept === made.length - 1,
    takeBack: made.length - kept,
    left,
    role: roles.at(kept) ?? null,
    counts: lineCounts(paintwork, colour),
    dimmed: tiles.filter(({ row, column }) => colourAt(paintwork, row, column) !== colour),
  };
}
