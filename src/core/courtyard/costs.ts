/** The cost of every colour in O(N² + K). docs/courtyard.md proves the cases. */
import { AXES, byAxis, transposed, type Axis, type Yard } from './yard';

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
