import { range } from '../lists';
import { byAxis, type Lines, type Stroke } from './yard';

/** Strokes in a row that are parallel and of one colour. They can be made in any order. */
export interface Run extends Lines {
  readonly colour: number;
  /** The index of its first stroke. */
  readonly from: number;
  /** Whether its lines are all those of the axis, or just all that earlier strokes left. */
  readonly covers: 'all' | 'others' | 'some';
}

export function runsOf(strokes: readonly Stroke[], size: number): Run[] {
  const starts = strokes.flatMap(({ axis, colour }, at) =>
    axis === strokes[at - 1]?.axis && colour === strokes[at - 1].colour ? [] : [at],
  );
  const painted = byAxis(() => new Set<number>());
  return starts.map((from, at) => {
    const { axis, colour } = strokes[from];
    const indices = strokes.slice(from, starts[at + 1]).map(({ index }) => index);
    const before = painted[axis].size;
    for (const index of indices) painted[axis].add(index);
    let covers: Run['covers'] = 'some';
    if (indices.length === size && new Set(indices).size === size) covers = 'all';
    else if (painted[axis].size === size && before + indices.length === size) covers = 'others';
    return { axis, colour, indices, from, covers };
  });
}

export type Stretch = [first: number, last: number];

/** Rising neighbours, joined and kept in order: 7, 1, 2 and 3 give 7 to 7 and 1 to 3. */
export function stretchesOf(indices: readonly number[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const index of indices) {
    const latest = stretches.at(-1);
    if (latest && index === latest[1] + 1) latest[1] = index;
    else stretches.push([index, index]);
  }
  return stretches;
}

/** A sentence names no more runs than this, and no more numbers in each. */
const MOST_NAMED = 6;

/** The lines as people write them ("1–5", "7", "8"), or null if the list would be too long. */
export function lineNumbers(indices: readonly number[]): string[] | null {
  const numbers = stretchesOf(indices).flatMap(([first, last]) => {
    if (last - first > 3) return `${first + 1}–${last + 1}`;
    return range(last - first + 1).map((step) => `${first + step + 1}`);
  });
  return numbers.length > MOST_NAMED ? null : numbers;
}

/** The colour of all the strokes, if they have one. */
export const soleColour = (strokes: readonly Stroke[]): number | null =>
  strokes.every(({ colour }) => colour === strokes[0].colour) ? (strokes[0]?.colour ?? null) : null;

/** What a sentence says of a plan: its first runs, how many strokes follow, and its sole colour. */
export function outlineOfPlan(strokes: readonly Stroke[], size: number) {
  const runs = runsOf(strokes, size);
  const more = strokes.length - (runs[MOST_NAMED]?.from ?? strokes.length);
  return { runs: runs.slice(0, MOST_NAMED), more, colour: soleColour(strokes) };
}
