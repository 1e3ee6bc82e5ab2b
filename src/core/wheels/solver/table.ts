/**
 * What is known about the positions near the goal. The filter of depth d holds every family
 * (see fingerprint.ts) that can be reached in d moves or fewer, the last of them by the wheel that
 * is *not* the family's own. It answers: "if I turn this wheel now, as far as I like, can d more
 * moves finish?"
 */
import type { Work } from '../../work';
import { Levels } from './levels';
import { COSTS, GOAL_RING, GROWTH, otherRing, restOf, STEPS, turnRing } from './rings';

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

/** Indexed by depth. A depth that was never built borrows a deeper filter, which contains it. */
export type Table = readonly Filter[];

/** The filter of this depth takes 16 MB; the next would take the table past 64. */
export const MAX_DEPTH = 16;

/** Filters just under the deepest would prune a little more, but cost more than they save. */
const GAP_UNDER_DEEPEST = 3;

/** This many levels take well under a millisecond, and stay in the processor's cache. */
const SLICE_DEPTH = 8;

/** About how many entries the filter of this depth holds. */
const entriesAt = (depth: number): number => 0.58 * GROWTH ** depth;

/** By symmetry, the way from the goal may begin with one wheel, and only the even turns of `STEPS`. */
const GOAL_STRIDE = 2;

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

function* buildFilter(depth: number): Work<Filter> {
  const filter = createFilter(entriesAt(depth));
  let added = 0;

  /** Goes depth first until what is left is one slice, so that the work can pause between slices. */
  function* branch(ring: number, rest: number, movesLeft: number): Work<void> {
    const atGoal = movesLeft === depth;
    const isSlice = movesLeft <= SLICE_DEPTH && !atGoal;
    added += addSlice(filter, ring, rest, isSlice ? movesLeft : 0);
    if (isSlice) {
      yield Math.min(1, added / entriesAt(depth));
      return;
    }
    const stride = atGoal ? GOAL_STRIDE : 1;
    for (let turn = 0; turn < COSTS.length && COSTS[turn] <= movesLeft; turn += stride) {
      const turned = turnRing(ring, STEPS[turn]);
      yield* branch(otherRing(turned, rest), restOf(turned), movesLeft - COSTS[turn]);
    }
  }

  yield* branch(GOAL_RING, restOf(GOAL_RING), depth);
  return filter;
}

export function* deepened(table: Table, depth: number, gap = GAP_UNDER_DEEPEST): Work<Table> {
  if (depth < table.length) return table;
  const shallower = yield* deepened(table, depth - gap, 1);
  const filter = yield* buildFilter(depth);
  return [...shallower, ...Array<Filter>(depth + 1 - shallower.length).fill(filter)];
}

export const bytesOf = (table: Table): number =>
  [...new Set(table)].reduce((sum, filter) => sum + filter.words.byteLength, 0);
