/** What a sequence of moves does to the pieces, whichever those are. Slots are 0 to 20. */
import { applyMoves, type Move } from './moves';
import { DISTINCT_SLOTS, fromDistinct, isTriangle } from './position';

export interface SlotPath {
  readonly from: number;
  readonly to: number;
  /** If one turn takes the piece there, the move that it repeats. */
  readonly by?: Move;
}

/** Where the moves take each piece that they do not leave in its place. */
export function pathsOf(moves: readonly Move[]): SlotPath[] {
  const after = applyMoves(fromDistinct(DISTINCT_SLOTS), moves);
  return DISTINCT_SLOTS.map((from) => ({ from, to: after.indexOf(from) })).filter(
    ({ from, to }) => from !== to,
  );
}

/** `count` cycles of `length` pieces each. A cycle of two is a swap. */
export interface Cycles {
  readonly ofTriangles: boolean;
  readonly length: number;
  readonly count: number;
}

export interface Effect {
  readonly paths: readonly SlotPath[];
  /** Those of triangles come first, and then the shorter ones. */
  readonly cycles: readonly Cycles[];
  /** How many times the moves must be made for every piece to be back in its place. */
  readonly order: number;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));
const leastMultiple = (a: number, b: number): number => (a * b) / greatestDivisor(a, b);

export function effectOf(moves: readonly Move[]): Effect {
  const paths = pathsOf(moves);
  const next = new Map(paths.map(({ from, to }) => [from, to]));
  const cycles: Cycles[] = [];
  for (const ofTriangles of [true, false]) {
    // Each cycle is listed once for every piece in it.
    const lengths = paths
      .filter(({ from }) => isTriangle(from) === ofTriangles)
      .map(({ from }) => cycleLength(next, from))
      .toSorted((a, b) => a - b);
    for (const length of new Set(lengths)) {
      const count = lengths.filter((each) => each === length).length / length;
      cycles.push({ ofTriangles, length, count });
    }
  }
  return { paths, cycles, order: cycles.map(({ length }) => length).reduce(leastMultiple, 1) };
}

function cycleLength(next: ReadonlyMap<number, number>, first: number): number {
  let length = 1;
  for (let slot = next.get(first); slot !== undefined && slot !== first; slot = next.get(slot))
    length++;
  return length;
}
