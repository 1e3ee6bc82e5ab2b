/** The evidence, from one yard, that a colour cannot be finished in fewer strokes. */
import { range } from '../lists';
import { colourAt, lineCounts, paintworkOf } from './paintwork';
import { across, AXES, tileOn, type Axis, type Line, type Yard } from './yard';

/** Why the lines of one axis cannot be covered in N strokes, or in N + 1. */
export type Obstacle =
  /** N: this line has too few tiles, and parallel strokes give it none. */
  | { kind: 'unready'; line: Line; count: number }
  /** N + 1: this line has no tile, and one helper gives it only one. */
  | { kind: 'empty'; line: Line }
  /** N + 1: the helper would need an unready line's only tile, and so could not ready that line. */
  | { kind: 'few-ready'; axis: Axis; ready: Line[] };

export interface Explanation {
  readonly colour: number;
  readonly counts: Record<Axis, Int32Array>;
  /** One obstacle for the rows and one for the columns, or none if so few strokes will do. */
  readonly againstN: Obstacle[];
  readonly againstOneMore: Obstacle[];
  /** For an impossible colour, the only lines that can ever be painted: a row, a column, or less. */
  readonly confinedTo: Line[] | null;
}

type Counts = Explanation['counts'];

const readyLines = (counts: Counts, axis: Axis): Line[] =>
  range(counts[axis].length)
    .filter((index) => counts[axis][index] >= 2)
    .map((index) => ({ axis, index }));

function obstacleToN(counts: Counts, axis: Axis): Obstacle[] {
  const count = Math.min(...counts[axis]);
  if (count >= 2) return [];
  return [{ kind: 'unready', line: { axis, index: counts[axis].indexOf(count) }, count }];
}

function obstacleToOneMore(counts: Counts, axis: Axis): Obstacle[] {
  const index = counts[axis].indexOf(0);
  if (index >= 0) return [{ kind: 'empty', line: { axis, index } }];
  const ready = readyLines(counts, axis);
  return ready.length < 2 ? [{ kind: 'few-ready', axis, ready }] : [];
}

/** The one ready line, and the crossing line that holds all the other tiles, if there are any. */
function confinement(yard: Yard, colour: number, counts: Counts): Line[] {
  const [ready] = AXES.flatMap((axis) => readyLines(counts, axis));
  if (!ready) return [];
  const bare = paintworkOf(yard);
  const axis = across(ready.axis);
  const index = counts[axis].findIndex((count, step) => {
    const { row, column } = tileOn(ready, step);
    return count > (colourAt(bare, row, column) === colour ? 1 : 0);
  });
  return index < 0 ? [ready] : [ready, { axis, index }];
}

export function explain(yard: Yard, colour: number, cost: number | null): Explanation {
  const counts = lineCounts(paintworkOf(yard), colour);
  const exceeds = (strokes: number) => cost !== null && cost > strokes;
  return {
    colour,
    counts,
    againstN: exceeds(yard.size) ? AXES.flatMap((axis) => obstacleToN(counts, axis)) : [],
    againstOneMore: exceeds(yard.size + 1)
      ? AXES.flatMap((axis) => obstacleToOneMore(counts, axis))
      : [],
    confinedTo: cost === null ? confinement(yard, colour, counts) : null,
  };
}

export const linesOf = (obstacle: Obstacle): Line[] =>
  obstacle.kind === 'few-ready' ? obstacle.ready : [obstacle.line];
