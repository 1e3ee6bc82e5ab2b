/**
 * A yard after some strokes. A tile shows the later of the last strokes along its row and its
 * column, so two numbers a line describe any state and the grid is never copied.
 */
import { range } from '../lists';
import { AXES, across, byAxis, tileOn } from './yard';
import type { Axis, Line, Lines, Stroke, Tile, Yard } from './yard';

export interface Paintwork {
  readonly yard: Yard;
  readonly strokes: readonly Stroke[];
  /** For each line, the number of its last stroke, counting from 1; 0 if it has had none. */
  readonly last: Readonly<Record<Axis, Int32Array>>;
}

export function paintworkOf(yard: Yard, strokes: readonly Stroke[] = []): Paintwork {
  const last = byAxis(() => new Int32Array(yard.size));
  strokes.forEach(({ axis, index }, made) => (last[axis][index] = made + 1));
  return { yard, strokes, last };
}

export const isFresh = ({ last }: Paintwork, row: number, column: number): boolean =>
  last.row[row] > 0 || last.column[column] > 0;

export function colourAt({ yard, strokes, last }: Paintwork, row: number, column: number): number {
  const latest = Math.max(last.row[row], last.column[column]);
  return latest === 0 ? yard.tiles[row * yard.size + column] : strokes[latest - 1].colour;
}

/** The first two tiles of the stroke's colour on its line. It is legal if there are two. */
export function witnessesOf(paintwork: Paintwork, stroke: Stroke): Tile[] {
  const found: Tile[] = [];
  for (let step = 0; step < paintwork.yard.size && found.length < 2; step++) {
    const tile = tileOn(stroke, step);
    if (colourAt(paintwork, tile.row, tile.column) === stroke.colour) found.push(tile);
  }
  return found;
}

const isLegal = (paintwork: Paintwork, stroke: Stroke): boolean =>
  witnessesOf(paintwork, stroke).length === 2;

/** Whether every stroke lies in the yard and is legal when its turn comes. */
export function allLegal(yard: Yard, strokes: readonly Stroke[]): boolean {
  const paintwork = { ...paintworkOf(yard), strokes };
  return strokes.every((stroke, made) => {
    const inYard = stroke.index >= 0 && stroke.index < yard.size;
    if (!inYard || !isLegal(paintwork, stroke)) return false;
    paintwork.last[stroke.axis][stroke.index] = made + 1;
    return true;
  });
}

export const wasPainted = ({ last }: Paintwork, { axis, index }: Line): boolean =>
  last[axis][index] > 0;

/** Whether the whole line is fresh in the stroke's colour already. */
export function isPaintedIn(paintwork: Paintwork, stroke: Stroke): boolean {
  for (let step = 0; step < paintwork.yard.size; step++) {
    const { row, column } = tileOn(stroke, step);
    if (!isFresh(paintwork, row, column)) return false;
    if (colourAt(paintwork, row, column) !== stroke.colour) return false;
  }
  return true;
}

/** How many tiles of the colour each row and each column has. */
export function lineCounts(paintwork: Paintwork, colour: number): Record<Axis, Int32Array> {
  const { size } = paintwork.yard;
  const counts = byAxis(() => new Int32Array(size));
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (colourAt(paintwork, row, column) !== colour) continue;
      counts.row[row]++;
      counts.column[column]++;
    }
  }
  return counts;
}

/** The last colour counted in each yard, which playback asks for at every stroke. */
const bareCounts = new WeakMap<Yard, { colour: number; counts: Record<Axis, Int32Array> }>();

/** The tiles of the colour in each line, counted up to two. It does not walk the grid again. */
export function readinessOf(paintwork: Paintwork, colour: number): Record<Axis, number[]> {
  const { yard, strokes, last } = paintwork;
  let bare = bareCounts.get(yard);
  if (bare?.colour !== colour) bare = { colour, counts: lineCounts(paintworkOf(yard), colour) };
  bareCounts.set(yard, bare);
  const lines = range(yard.size);
  return byAxis((axis) => {
    const crossings = last[across(axis)];
    const crossed = lines.filter((step) => crossings[step] > 0);
    const gained = crossed.filter((step) => strokes[crossings[step] - 1].colour === colour).length;
    return lines.map((index) => {
      if (last[axis][index] > 0) return witnessesOf(paintwork, { axis, index, colour }).length;
      if (gained >= 2) return 2;
      const covered = crossed
        .map((step) => tileOn({ axis, index }, step))
        .filter(({ row, column }) => yard.tiles[row * yard.size + column] === colour);
      return Math.min(2, bare.counts[axis][index] - covered.length + gained);
    });
  });
}

export const linesWhere = (size: number, axis: Axis, test: (index: number) => boolean): Lines => ({
  axis,
  indices: range(size).filter(test),
});

/** Every line that is bare, or in another colour, must since have been crossed from end to end. */
export function isFinished({ strokes, last }: Paintwork): boolean {
  const colour = strokes.at(-1)?.colour;
  return AXES.every((axis) => {
    const oldestCrossing = Math.min(...last[across(axis)]);
    return last[axis].every(
      (made) => made < oldestCrossing || (made > 0 && strokes[made - 1].colour === colour),
    );
  });
}
