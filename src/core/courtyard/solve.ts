/** The cost of every colour in O(N² + K), and a plan that meets it. docs/courtyard.md has the proof. */
import { range } from '../lists';
import { colourAt, lineCounts, paintworkOf, wasPainted, type Paintwork } from './paintwork';
import {
  across,
  AXES,
  byAxis,
  tileOn,
  transposed,
  type Axis,
  type Stroke,
  type Yard,
} from './yard';

/** The fewest strokes for the colours 1..K, at indices 0..K-1; null where it is impossible. */
export type Costs = readonly (number | null)[];

/** What the lines along one axis hold, by colour. A line is *ready* if it has two or more. */
interface Tally {
  readonly present: Int32Array;
  readonly ready: Int32Array;
  /** 1 if the tiles that are alone in their lines lie in at least two crossing lines. */
  readonly spread: Uint8Array;
}

function tallyRows({ size, colours }: Yard, tiles: Uint16Array): Tally {
  const present = new Int32Array(colours + 1);
  const ready = new Int32Array(colours + 1);
  const spread = new Uint8Array(colours + 1);
  const inRow = new Int32Array(colours + 1);
  const loneColumn = new Int32Array(colours + 1).fill(-1);
  for (let start = 0; start < tiles.length; start += size) {
    for (let column = 0; column < size; column++) inRow[tiles[start + column]]++;
    // Clearing by a second walk along the row, not over all colours, keeps K out of the product.
    for (let column = 0; column < size; column++) {
      const colour = tiles[start + column];
      const count = inRow[colour];
      if (count === 0) continue;
      inRow[colour] = 0;
      present[colour]++;
      if (count > 1) ready[colour]++;
      else if (loneColumn[colour] < 0) loneColumn[colour] = column;
      else if (loneColumn[colour] !== column) spread[colour] = 1;
    }
  }
  return { present, ready, spread };
}

/** The four ways to finish, named for what the lines along one axis hold, cheapest first. */
export type Way = 'all-ready' | 'all-present' | 'two-ready' | 'one-ready';

const EXTRA_STROKES: Record<Way, number> = {
  'all-ready': 0,
  'all-present': 1,
  'two-ready': 2,
  'one-ready': 2,
};

function wayOf({ present, ready, spread }: Tally, colour: number, size: number): Way | null {
  if (ready[colour] === size) return 'all-ready';
  if (ready[colour] >= 2) return present[colour] === size ? 'all-present' : 'two-ready';
  return ready[colour] === 1 && spread[colour] === 1 ? 'one-ready' : null;
}

/** For the colours 1..K, the cheapest way that the rows offer and that the columns offer. */
export function waysOf(yard: Yard): Record<Axis, Way | null>[] {
  const tallies = byAxis((axis) => tallyRows(yard, axis === 'row' ? yard.tiles : transposed(yard)));
  return Array.from({ length: yard.colours }, (_, index) =>
    byAxis((axis) => wayOf(tallies[axis], index + 1, yard.size)),
  );
}

export const costsOf = (yard: Yard): Costs =>
  waysOf(yard).map((ways) => {
    const extras = AXES.flatMap((axis) => (ways[axis] ? [EXTRA_STROKES[ways[axis]]] : []));
    return extras.length > 0 ? yard.size + Math.min(...extras) : null;
  });

/** The contest's answer: both 0 when the yard cannot be finished. */
export interface Answer {
  readonly strokes: number;
  readonly colour: number;
}

const NO_ANSWER: Answer = { strokes: 0, colour: 0 };

/** The fewest strokes and the smallest colour that takes so few. */
export const bestAnswer = (costs: Costs): Answer =>
  costs.reduce<Answer>((best, strokes, index) => {
    const better = strokes !== null && (best.strokes === 0 || strokes < best.strokes);
    return better ? { strokes, colour: index + 1 } : best;
  }, NO_ANSWER);

export function answerFor(costs: Costs, colour: number): Answer {
  const strokes = costs[colour - 1];
  return strokes ? { strokes, colour } : NO_ANSWER;
}

export const formatAnswer = ({ strokes, colour }: Answer): string => `${strokes} ${colour}`;

/**
 * The crossing lines to use as helpers, or null if none would do. `lone` has an item for each
 * unready line: where its one tile is, or -1 if it has none.
 */
function chooseHelpers(size: number, lone: number[]): number[] | null {
  if (lone.length === 0) return [];
  const ready = size - lone.length;
  const lonesIn = new Int32Array(size);
  const places = lone.filter((place) => place >= 0);
  for (const place of places) lonesIn[place]++;

  // A helper does nothing for a line whose only tile it passes through, so the fewer the better.
  let first = -1;
  for (let crossing = 0; crossing < size; crossing++) {
    const canBeMadeLegal = ready + lonesIn[crossing] >= 2;
    if (canBeMadeLegal && (first < 0 || lonesIn[crossing] < lonesIn[first])) first = crossing;
  }
  if (first < 0) return null;
  const readyAfterFirst = ready + places.length - lonesIn[first];
  if (readyAfterFirst === size) return [first];
  return readyAfterFirst >= 2 ? [first, first === 0 ? 1 : 0] : null;
}

function cover(
  paintwork: Paintwork,
  colour: number,
  axis: Axis,
  counts: Record<Axis, Int32Array>,
): Stroke[] | null {
  const lines = range(paintwork.yard.size);
  function has(index: number, step: number): boolean {
    const { row, column } = tileOn({ axis, index }, step);
    return colourAt(paintwork, row, column) === colour;
  }

  const held = [...counts[axis]];
  const lone = lines
    .filter((index) => held[index] < 2)
    .map((index) => (held[index] === 0 ? -1 : lines.findIndex((step) => has(index, step))));
  const helpers = chooseHelpers(lines.length, lone);
  if (!helpers) return null;

  const plan: Stroke[] = [];
  const bare = new Set(lines.filter((index) => !wasPainted(paintwork, { axis, index })));
  for (const helper of helpers) {
    // Each helper comes as early as it legally can, where its purpose is easiest to see.
    let inHelper = lines.filter((index) => !bare.has(index) || has(index, helper)).length;
    for (const index of bare) {
      if (inHelper >= 2) break;
      if (held[index] < 2 || has(index, helper)) continue;
      plan.push({ axis, index, colour });
      bare.delete(index);
      inHelper++;
    }
    plan.push({ axis: across(axis), index: helper, colour });
    for (const index of bare) if (!has(index, helper)) held[index]++;
  }
  for (const index of bare) plan.push({ axis, index, colour });
  return plan;
}

/**
 * The shortest way to finish in one colour, from a bare yard or from one painted only in that
 * colour. A finished yard has had all its rows painted, or all its columns. So the plan covers one
 * axis, with at most two *helpers* across it: after two, every line is ready.
 */
export function planFor(paintwork: Paintwork, colour: number): Stroke[] | null {
  const counts = lineCounts(paintwork, colour);
  const [byRows, byColumns] = AXES.map((axis) => cover(paintwork, colour, axis, counts));
  return byColumns && (!byRows || byColumns.length < byRows.length) ? byColumns : byRows;
}

export interface Solution extends Answer {
  readonly plan: readonly Stroke[];
  readonly costs: Costs;
}

/** For the given final colour, or else for the smallest of the best. */
export function solveYard(yard: Yard, colour: number | null = null): Solution {
  const costs = costsOf(yard);
  const answer = colour === null ? bestAnswer(costs) : answerFor(costs, colour);
  const plan = answer.strokes > 0 ? planFor(paintworkOf(yard), answer.colour) : null;
  return { ...answer, plan: plan ?? [], costs };
}
