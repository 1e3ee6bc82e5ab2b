/**
 * What is known about the positions near the goal. The filter of depth d holds every family
 * (see fingerprint.ts) that can be reached in d moves or fewer, the last of them by the wheel that
 * is *not* the family's own. It answers: "if I turn this wheel now, as far as I like, can d more
 * moves finish?"
 */
import { sameItems } from '../../lists';
import type { Work } from '../../work';
import type { Position } from '../position';
import { LEFT_RIGHT, reflect, TOP_BOTTOM } from '../symmetry';
import { Levels } from './levels';
import {
  COSTS,
  LEFT,
  leftRing,
  GROWTH,
  otherRing,
  restOf,
  RIGHT,
  rightRing,
  STEPS,
  turnRing,
} from './rings';

/**
 * A set of fingerprints that may wrongly say "yes" but never wrongly says "no": a Bloom filter
 * whose three bits for an entry share one word, so that a look-up is one read from memory.
 */
export interface Filter {
  readonly words: Int32Array;
  readonly shift: number;
}

/** With the rounding below, 8 to 16 bits an entry: a few wrong answers in a hundred. */
const ENTRIES_PER_WORD = 4;
const MIN_INDEX_BITS = 8;

export function createFilter(entries: number): Filter {
  const indexBits = Math.max(MIN_INDEX_BITS, Math.ceil(Math.log2(entries / ENTRIES_PER_WORD)));
  return { words: new Int32Array(1 << indexBits), shift: 32 - indexBits };
}

function bitsFor(print: number): number {
  const mixed = Math.imul(print, 0xc2b2ae35);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17));
}

/** Many at once: in a loop this tight the processor waits for several cache misses together. */
export function addAll({ words, shift }: Filter, prints: Int32Array, count: number): void {
  for (let index = 0; index < count; index++) {
    const print = prints[index];
    words[print >>> shift] |= bitsFor(print);
  }
}

export function mayHold({ words, shift }: Filter, print: number): boolean {
  const bits = bitsFor(print);
  return (words[print >>> shift] & bits) === bits;
}

/** The first of these prints that the filter may hold, or `end` if there is none. */
export function nextHeld(filter: Filter, prints: Int32Array, from: number, end: number): number {
  let index = from;
  while (index < end && !mayHold(filter, prints[index])) index++;
  return index;
}

export interface Table {
  readonly goal: PackedGoal;
  /** Indexed by depth. A depth that was never built borrows a deeper filter, which contains it. */
  readonly filters: readonly Filter[];
}

/**
 * Fingerprints cannot tell a position from its reflections. So where the goal is its own
 * reflection, some ways from it only repeat others, and are left out.
 */
interface PackedGoal {
  /** The left wheel's ring and the right one's. */
  readonly rings: readonly [number, number];
  /** The wheels with which the way from the goal must begin. */
  readonly firstWheels: readonly number[];
  /** 2 if only the even turns of `STEPS` need begin it. */
  readonly stride: number;
  /** How many times larger its filters are than those of a goal with both mirrors. */
  readonly weight: number;
}

export function emptyTable(goal: Position): Table {
  const flipped = reflect(goal, TOP_BOTTOM);
  const wheelsAreAlike = [goal, flipped].some((each) => sameItems(reflect(each, LEFT_RIGHT), goal));
  const firstWheels = wheelsAreAlike ? [LEFT] : [LEFT, RIGHT];
  const stride = sameItems(flipped, goal) ? 2 : 1;
  const rings = [leftRing(goal), rightRing(goal)] as const;
  const weight = (2 * firstWheels.length) / stride;
  return { goal: { rings, firstWheels, stride, weight }, filters: [] };
}

/** The filter of this depth takes 16 MB at most; the next could take the table past 64. */
export const maxDepthOf = ({ goal }: Table): number => (goal.weight === 1 ? 16 : 15);

/** Filters just under the deepest would prune a little more, but cost more than they save. */
const GAP_UNDER_DEEPEST = 3;

/** This many levels take well under a millisecond, and stay in the processor's cache. */
const SLICE_DEPTH = 8;

const slice = new Levels();

/** Adds a family and all that lie within this many moves of it, and returns how many those are. */
function addSlice(filter: Filter, ring: number, rest: number, depth: number): number {
  slice.begin(ring, rest);
  for (let added = 0; ; slice.grow()) {
    addAll(filter, slice.prints, slice.width);
    added += slice.width;
    if (slice.depth === depth) return added;
  }
}

function* buildFilter(goal: PackedGoal, depth: number): Work<Filter> {
  const expectedEntries = 0.58 * goal.weight * GROWTH ** depth;
  const filter = createFilter(expectedEntries);
  let added = 0;

  /** Goes depth first until what is left is one slice, so that the work can pause between slices. */
  function* branch(ring: number, rest: number, movesLeft: number): Work<void> {
    const atGoal = movesLeft === depth;
    const isSlice = movesLeft <= SLICE_DEPTH && !atGoal;
    added += addSlice(filter, ring, rest, isSlice ? movesLeft : 0);
    if (isSlice) {
      yield Math.min(1, added / expectedEntries);
      return;
    }
    const stride = atGoal ? goal.stride : 1;
    for (let turn = 0; turn < COSTS.length && COSTS[turn] <= movesLeft; turn += stride) {
      const turned = turnRing(ring, STEPS[turn]);
      yield* branch(otherRing(turned, rest), restOf(turned), movesLeft - COSTS[turn]);
    }
  }

  for (const wheel of goal.firstWheels) {
    yield* branch(goal.rings[wheel], restOf(goal.rings[1 - wheel]), depth);
  }
  return filter;
}

export function* deepened(table: Table, depth: number, gap = GAP_UNDER_DEEPEST): Work<Table> {
  if (depth < table.filters.length) return table;
  const { goal, filters } = yield* deepened(table, depth - gap, 1);
  const filter = yield* buildFilter(goal, depth);
  return { goal, filters: [...filters, ...Array<Filter>(depth + 1 - filters.length).fill(filter)] };
}

export const bytesOf = ({ filters }: Table): number =>
  [...new Set(filters)].reduce((sum, filter) => sum + filter.words.byteLength, 0);
