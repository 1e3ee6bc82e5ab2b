/** The reasons that the board gives: what a stroke is for, why no fewer will do, and what went wrong. */
import { colourAt, linesWhere, paintworkOf, readinessOf, type Paintwork } from './paintwork';
import { bestAnswer, costsOf, planFor, type Answer, type Costs } from './solve';
import { across, AXES, asLines, tileOn } from './yard';
import type { Axis, Line, Lines, Stroke, Tile, Yard } from './yard';

/** The lines with fewer than `least` tiles of the colour. */
function linesBelow(least: number, paintwork: Paintwork, colour: number, axis: Axis): Lines {
  const held = readinessOf(paintwork, colour)[axis];
  return linesWhere(held.length, axis, (index) => held[index] < least);
}

/** Of the lines still to be painted, those that a stroke helps and those that wait for it. */
export interface Purpose {
  readonly stroke: Stroke;
  readonly firstTile: Lines;
  readonly secondTile: Lines;
  /** Lines like the stroke's own that have too few tiles, so that a stroke across must come first. */
  readonly waiting: Lines;
}

/** What the first of the strokes that are `left` does for the others. */
export function purposeOf(paintwork: Paintwork, left: readonly Stroke[]): Purpose {
  const [stroke, ...later] = left;
  const { yard, strokes } = paintwork;
  const before = readinessOf(paintwork, stroke.colour);
  const after = readinessOf(paintworkOf(yard, [...strokes, stroke]), stroke.colour);
  const alike = later.filter(({ colour }) => colour === stroke.colour);
  const planned = paintworkOf(yard, alike).last;
  const toCome = (axis: Axis, test: (index: number) => boolean) =>
    linesWhere(yard.size, axis, (index) => planned[axis][index] > 0 && test(index));
  const [own, other] = [stroke.axis, across(stroke.axis)];
  const raisedTo = (count: number) =>
    toCome(other, (index) => before[other][index] < count && after[other][index] === count);
  const isCovering = alike.at(-1)?.axis === own;
  return {
    stroke,
    firstTile: raisedTo(1),
    secondTile: raisedTo(2),
    waiting: toCome(own, (index) => isCovering && before[own][index] < 2),
  };
}

/** Why a plan that covers one axis needs more strokes. The lines are those at fault. */
export interface Obstacle {
  /**
   * `unready` rules out N: these lines have too few tiles, and parallel strokes give them none.
   * `empty` rules out N + 1: these have no tile, and one helper gives each only one.
   * `lone` rules out N + 1: a helper would need the only tile of one of these, and not add to it.
   */
  readonly kind: 'unready' | 'empty' | 'lone';
  readonly lines: Lines;
}

/** One obstacle for the rows and one for the columns. The colour must cost more than `strokes`. */
function obstaclesTo(strokes: number, yard: Yard, colour: number): Obstacle[] {
  return AXES.map((axis) => {
    const [empty, unready] = [1, 2].map((least) =>
      linesBelow(least, paintworkOf(yard), colour, axis),
    );
    if (strokes === yard.size) return { kind: 'unready', lines: unready };
    return empty.indices.length > 0
      ? { kind: 'empty', lines: empty }
      : { kind: 'lone', lines: unready };
  });
}

/** For an impossible colour: its one ready line, if any, and the line across with its other tiles. */
export function confinementOf(yard: Yard, colour: number): Line[] {
  const bare = paintworkOf(yard);
  const held = readinessOf(bare, colour);
  const readyAxis = AXES.find((axis) => held[axis].includes(2));
  if (!readyAxis) return [];
  const ready = { axis: readyAxis, index: held[readyAxis].indexOf(2) };
  const axis = across(readyAxis);
  const index = held[axis].findIndex((count, step) => {
    const { row, column } = tileOn(ready, step);
    return count > (colourAt(bare, row, column) === colour ? 1 : 0);
  });
  return index < 0 ? [ready] : [ready, { axis, index }];
}

/** A step of the argument for a colour's cost. */
export type Reason =
  /** With this tile's row and column both left out, the tile is never painted. */
  | { kind: 'floor'; tile: Tile }
  | Obstacle
  /** After these strokes every line across the helpers is ready. */
  | { kind: 'enough'; strokes: Stroke[]; helpers: Lines }
  /** Only these lines can ever be painted. */
  | { kind: 'confined'; within: Line[] }
  | { kind: 'best'; best: Answer };

export function reasonsFor(yard: Yard, colour: number, costs: Costs): Reason[] {
  const { size } = yard;
  const plan = costs[colour - 1] && planFor(paintworkOf(yard), colour);
  if (!plan) return [{ kind: 'confined', within: confinementOf(yard, colour) }];
  const axis = across(plan[plan.length - 1].axis);
  const strokes = plan.slice(0, plan.findLastIndex((stroke) => stroke.axis === axis) + 1);
  const indices = strokes.filter((stroke) => stroke.axis === axis).map(({ index }) => index);
  const tooFew = [size, size + 1].filter((count) => count < plan.length);
  return [
    { kind: 'floor', tile: { row: size - 1, column: size - 1 } },
    ...tooFew.flatMap((count) => obstaclesTo(count, yard, colour)),
    { kind: 'enough', strokes, helpers: { axis, indices } },
    { kind: 'best', best: bestAnswer(costs) },
  ];
}

/** Why a stroke put the fewest out of reach. */
export type Loss = { stroke: Stroke; faults: Lines[] } & (
  | { kind: 'other-colour'; colour: number }
  | { kind: 'repeated' }
  /** The faults are the only lines that the colour can ever paint. */
  | { kind: 'impossible-colour' }
  /** The faults are rows and columns with too few tiles of the colour. */
  | { kind: 'costly-colour'; cost: number; fewest: number }
  /** The faults, which must still be painted, leave no room for more than `spare` strokes across. */
  | { kind: 'one-too-many'; fewest: number; spare: number }
  /** It is the last helper that there is room for, and it runs through the faults' only tiles. */
  | { kind: 'misses' }
);

/** The strokes `kept` must have left the fewest in reach, and `stroke` must not. */
export function lossOf(yard: Yard, kept: readonly Stroke[], stroke: Stroke): Loss {
  const { colour } = kept.at(0) ?? stroke;
  const own = { stroke, faults: [asLines(stroke)] };
  if (stroke.colour !== colour) return { ...own, kind: 'other-colour', colour };
  const { last } = paintworkOf(yard, kept);
  if (last[stroke.axis][stroke.index] > 0) return { ...own, kind: 'repeated' };

  const costs = costsOf(yard);
  const [cost, fewest] = [costs[colour - 1], bestAnswer(costs).strokes];
  if (cost === null) {
    return { kind: 'impossible-colour', stroke, faults: confinementOf(yard, colour).map(asLines) };
  }
  if (cost > fewest) {
    const faults = obstaclesTo(fewest, yard, colour).map(({ lines }) => lines);
    return { kind: 'costly-colour', stroke, faults, cost, fewest };
  }

  // A stroke never spoils a plan that covers its own axis, so the plan left was to cover the other.
  const axis = across(stroke.axis);
  const spare = fewest - yard.size;
  if (kept.filter((made) => made.axis === stroke.axis).length >= spare) {
    const bare = linesWhere(yard.size, axis, (index) => last[axis][index] === 0);
    return { kind: 'one-too-many', stroke, faults: [bare], fewest, spare };
  }
  const unready = linesBelow(2, paintworkOf(yard, [...kept, stroke]), colour, axis);
  return { kind: 'misses', stroke, faults: [unready] };
}
