/**
 * One number for a whole family of positions: those that differ only by turning one wheel, and
 * their reflections. A family has up to 24 members, and the table holds it as a single entry.
 *
 * The fingerprint is a sum of random weights. The turning wheel adds one weight for every three
 * neighbouring pieces, wherever they stand, so a turn leaves the sum alone. The other wheel adds
 * one for each piece in its slot. Reflection from top to bottom keeps the high half of every
 * weight and negates the low half, so dropping the low half's sign hides it too. Reflection from
 * left to right is already hidden by the numbering.
 *
 * Strangers may share a fingerprint. That costs the search a few steps, never a right answer.
 */
import { LAST_PIECE, WHEEL_SLOTS } from '../position';
import { TOP_BOTTOM } from '../symmetry';
import { CELL_VALUES, FIRST_SLOT, separatorIn, SEPARATORS, triangleIn, TRIANGLES } from './rings';

const PIECES = LAST_PIECE + 1;
const { names: REFLECTED, slots: REFLECTED_SLOT } = TOP_BOTTOM;

function scatter(value: number): number {
  const once = Math.imul(value + 1, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}

/** Low halves stay small, so that a whole sum of them fits its sixteen bits. */
function weight(feature: number, reflection: number): number {
  const own = scatter(feature);
  const other = scatter(reflection);
  return (((own + other) << 16) + (own >> 20) - (other >> 20)) | 0;
}

const trioWeight = (a: number, b: number, c: number): number =>
  weight(
    (a * PIECES + b) * PIECES + c,
    (REFLECTED[c] * PIECES + REFLECTED[b]) * PIECES + REFLECTED[a],
  );

const slotWeight = (slot: number, piece: number): number =>
  weight(
    PIECES ** 3 + slot * PIECES + piece,
    PIECES ** 3 + REFLECTED_SLOT[slot] * PIECES + REFLECTED[piece],
  );

/** The weight of the pieces in one cell of a rest, by the cell's value. */
function restCellWeights(cell: number): Int32Array {
  const slot = FIRST_SLOT + 2 * cell;
  const weigh = (at: number, piece: number) =>
    at < WHEEL_SLOTS ? 0 : slotWeight(at - WHEEL_SLOTS, piece);
  return new Int32Array(CELL_VALUES).map(
    (_, value) => weigh(slot, triangleIn(value)) + weigh(slot + 1, separatorIn(value)),
  );
}

/** For every two neighbouring cells of a ring, the weight of the two trios that begin in the lower. */
function weighRing(weights: Int32Array): void {
  // The first trio ignores the higher cell's separator, and the second the lower cell's triangle.
  const firsts = new Int32Array(CELL_VALUES * TRIANGLES);
  const seconds = new Int32Array(CELL_VALUES * SEPARATORS);
  for (let cell = 0; cell < CELL_VALUES; cell++) {
    const triangle = triangleIn(cell);
    const separator = separatorIn(cell);
    for (let next = 0; next < TRIANGLES; next++) {
      firsts[cell * TRIANGLES + next] = trioWeight(triangle, separator, 2 * next + 1);
    }
    for (let before = 0; before < SEPARATORS; before++) {
      seconds[cell * SEPARATORS + before] = trioWeight(2 * before, triangle, separator);
    }
  }
  for (let low = 0; low < CELL_VALUES; low++) {
    const before = separatorIn(low) >> 1;
    for (let high = 0; high < CELL_VALUES; high++) {
      weights[(high << 5) | low] =
        firsts[low * TRIANGLES + (high % TRIANGLES)] + seconds[high * SEPARATORS + before];
    }
  }
}

/** For every value of one third of a rest, which is two cells, the weight of their pieces. */
function weighRest(weights: Int32Array, third: number): void {
  const lows = restCellWeights(2 * third);
  const highs = restCellWeights(2 * third + 1);
  for (let high = 0; high < CELL_VALUES; high++) {
    const first = (third + 1) * 1024 + (high << 5);
    const highWeight = highs[high];
    for (let low = 0; low < CELL_VALUES; low++) weights[first + low] = lows[low] + highWeight;
  }
}

/** Weights are looked up two cells at a time: for the ring, then for each third of the rest. */
const WEIGHTS = new Int32Array(4 * 1024);
weighRing(WEIGHTS);
for (const third of [0, 1, 2]) weighRest(WEIGHTS, third);

/** The part of a ring's weight that the shared pieces do not touch. */
export const farWeight = (rest: number): number =>
  (WEIGHTS[(rest >> 10) & 1023] + WEIGHTS[(rest >> 15) & 1023] + WEIGHTS[(rest >> 20) & 1023]) | 0;

/**
 * Of the family in which `ring` turns. `other` is the other wheel's ring, or just its rest. `far` is
 * the ring's `farWeight`, which callers can work out once for several rings.
 */
export function fingerprint(ring: number, other: number, far: number): number {
  const sum =
    (far +
      WEIGHTS[ring & 1023] +
      WEIGHTS[(ring >> 5) & 1023] +
      WEIGHTS[((ring >> 25) | (ring << 5)) & 1023] +
      WEIGHTS[1024 | (other & 1023)] +
      WEIGHTS[2048 | ((other >> 10) & 1023)] +
      WEIGHTS[3072 | ((other >> 20) & 1023)]) |
    0;
  const low = (sum << 16) >> 16;
  const unsigned = (sum - ((low & (low >> 31)) << 1)) | 0;
  return Math.imul(unsigned ^ (unsigned >>> 15), 0x9e3779b1);
}
