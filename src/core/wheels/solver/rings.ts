/**
 * A wheel as one 30-bit number, its *ring*, so that a turn is a rotation of bits.
 *
 * A ring is six cells of five bits. A cell holds a triangle and the separator that follows it, as
 * separator × 5 + triangle. The lowest cell is slots 9 and 10 and the next is slots 11 and 0, so
 * the shared pieces all lie in the low ten bits. A ring without them is a *rest*.
 *
 * The right wheel is numbered as its reflection on the left, so one piece of code turns both.
 */
import { WHEEL_SLOTS } from '../position';
import { LEFT_RIGHT } from '../symmetry';

export const FIRST_SLOT = 9;
/** How many kinds of each there are. */
export const TRIANGLES = 5;
export const SEPARATORS = 6;
export const CELL_VALUES = TRIANGLES * SEPARATORS;

const packCell = (triangle: number, separator: number): number =>
  (separator >> 1) * 5 + (triangle >> 1);

export const triangleIn = (cell: number): number => (cell % 5) * 2 + 1;
export const separatorIn = (cell: number): number => Math.floor(cell / 5) * 2;

/** The cell for each triangle × 16 + separator, under the given names. */
function cellsByPieces(names: Uint8Array): Int8Array {
  const cells = new Int8Array(256);
  for (let cell = 0; cell < CELL_VALUES; cell++) {
    cells[(names[triangleIn(cell)] << 4) | names[separatorIn(cell)]] = cell;
  }
  return cells;
}

function packRing(pieces: ArrayLike<number>, first: number, cells: Int8Array): number {
  let ring = 0;
  for (let shift = 0, slot = FIRST_SLOT; shift < 30; shift += 5, slot += 2) {
    const triangle = pieces[first + (slot % WHEEL_SLOTS)];
    const separator = pieces[first + ((slot + 1) % WHEEL_SLOTS)];
    ring |= cells[(triangle << 4) | separator] << shift;
  }
  return ring;
}

const OWN_NAMES = LEFT_RIGHT.names.map((_, piece) => piece);
const LEFT_CELLS = cellsByPieces(OWN_NAMES);
const RIGHT_CELLS = cellsByPieces(LEFT_RIGHT.names);

export const leftRing = (pieces: ArrayLike<number>): number => packRing(pieces, 0, LEFT_CELLS);

export const rightRing = (pieces: ArrayLike<number>): number =>
  packRing(pieces, WHEEL_SLOTS, RIGHT_CELLS);

/** Carries every piece `steps` cells towards the higher slots, for steps from 1 to 5. */
export const turnRing = (ring: number, steps: number): number =>
  ((ring << (5 * steps)) & 0x3fffffff) | (ring >> (30 - 5 * steps));

/** For each value of a ring's low ten bits, the shared pieces alone, under the given names. */
function sharedPieces(names: Uint8Array): Int32Array {
  const table = new Int32Array(1024);
  for (let low = 0; low < CELL_VALUES; low++) {
    const lowCell = packCell(names[triangleIn(low)], names[separatorIn(low)]);
    for (let high = 0; high < TRIANGLES; high++) {
      table[(high << 5) | low] = ((names[triangleIn(high)] >> 1) << 5) | lowCell;
    }
  }
  // The second cell's separator is not shared, so the table repeats for each of them.
  const period = TRIANGLES << 5;
  for (let start = period; start < table.length; start += period)
    table.copyWithin(start, 0, period);
  return table;
}

const SHARED = sharedPieces(OWN_NAMES);
const SHARED_REFLECTED = sharedPieces(LEFT_RIGHT.names);

export const restOf = (ring: number): number => (ring - SHARED[ring & 1023]) | 0;

/** The other wheel's ring: its own rest, and the shared pieces that `ring` now holds. */
export const otherRing = (ring: number, otherRest: number): number =>
  (otherRest + SHARED_REFLECTED[ring & 1023]) | 0;

/**
 * The solver goes by whole *turns*. A turn is 1 to 5 steps of one wheel, costs 1 to 3 moves, and is
 * followed by a turn of the other wheel, so nothing is tried that could not be shortest.
 */

/** The five turns, cheapest first. Those at even indices go one way round, and the rest the other. */
export const STEPS = [1, 5, 2, 4, 3];
export const COSTS = [1, 1, 2, 2, 3];
export const HALF_TURN = 3;

/** Each turn in moves, for the left wheel and the right. A half turn takes its smaller digits. */
export const DIGITS = [
  ['1', '3', '11', '33', '111'],
  ['4', '2', '44', '22', '222'],
];
export const [LEFT, RIGHT] = [0, 1];

/** How many times more sequences of turns there are for each further move. */
export const GROWTH = 2.83;
