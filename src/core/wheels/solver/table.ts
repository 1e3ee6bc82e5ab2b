/**
 * What is known about the positions near the goal. The filter of depth d holds every family
 * (see fingerprint.ts) that can be reached in d moves or fewer, the last of them by the wheel that
 * is *not* the family's own. It answers: "if I turn this wheel now, as far as I like, can d more
 * moves finish?"
 */
import type { Work } from '../../work';
import { addAll, createFilter, type Filter } from './filter';
import { Levels } from './levels';
import { GOAL_RING, otherRing, restOf, turnRing } from './numbering';
import { COSTS, GROWTH, STEPS } from './turns';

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
