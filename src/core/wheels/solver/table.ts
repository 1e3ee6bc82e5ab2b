/**
 * What is known about the positions near the goal. The filter of depth d holds every family
 * (see fingerprint.ts) that can be reached in d moves or fewer, the last of them by the wheel that
 * is *not* the family's own. It answers: "if I turn this wheel now, as far as I like, can d more
 * moves finish?"
 */
import type { Work } from '../../work';
import { addAll, createFilter, type Filter } from './filter';
import { fingerprint } from './fingerprint';
import { GOAL_RING, otherRing, restOf, turnRing } from './numbering';

/** Indexed by depth. A depth that was never built borrows a deeper filter, which contains it. */
export type Table = readonly Filter[];

/** How many times more move sequences there are for each further move. */
export const GROWTH = 2.83;

/** The filter of this depth takes 16 MB; the next would take the table past 64. */
export const MAX_DEPTH = 16;

/** Filters in between would prune a little more, but cost more to build than they save. */
const DEPTH_GAP = 3;

/** A walk of this many moves takes well under a millisecond, and its prints stay in cache. */
const SLICE_DEPTH = 8;

/** About how many entries the filter of this depth holds. */
export const entriesAt = (depth: number): number => 0.58 * GROWTH ** depth;

const prints = new Int32Array(2 * GROWTH ** SLICE_DEPTH);

/** Records the family reached by a turn that ended in `ring`, and walks on with the other wheel. */
function walk(ring: number, otherRest: number, movesLeft: number, count: number): number {
  const next = otherRing(ring, otherRest);
  const rest = restOf(ring);
  prints[count++] = fingerprint(next, rest);
  if (movesLeft < 1) return count;
  count = walk(turnRing(next, 1), rest, movesLeft - 1, count);
  count = walk(turnRing(next, 5), rest, movesLeft - 1, count);
  if (movesLeft < 2) return count;
  count = walk(turnRing(next, 2), rest, movesLeft - 2, count);
  count = walk(turnRing(next, 4), rest, movesLeft - 2, count);
  if (movesLeft < 3) return count;
  return walk(turnRing(next, 3), rest, movesLeft - 3, count);
}

function* buildFilter(depth: number): Work<Filter> {
  const filter = createFilter(entriesAt(depth));
  let added = 0;

  /** The first moves of the walk, done here so that the work can pause between slices. */
  function* branch(ring: number, otherRest: number, movesLeft: number, steps: number): Work<void> {
    const isSlice = movesLeft <= SLICE_DEPTH;
    const count = walk(ring, otherRest, isSlice ? movesLeft : 0, 0);
    addAll(filter, prints, count);
    added += count;
    if (isSlice) {
      yield Math.min(1, added / entriesAt(depth));
      return;
    }
    const next = otherRing(ring, otherRest);
    for (let step = 1; step <= steps; step++) {
      const cost = Math.min(step, 6 - step);
      yield* branch(turnRing(next, step), restOf(ring), movesLeft - cost, 5);
    }
  }

  // By symmetry the walk may begin with one wheel, turned one way: steps 1 to 3 of the 5.
  yield* branch(GOAL_RING, restOf(GOAL_RING), depth, 3);
  return filter;
}

export function* deepened(table: Table, depth: number): Work<Table> {
  if (depth < table.length) return table;
  const shallower = yield* deepened(table, depth - DEPTH_GAP);
  const filter = yield* buildFilter(depth);
  return [...shallower, ...Array<Filter>(depth + 1 - shallower.length).fill(filter)];
}

export const bytesOf = (table: Table): number =>
  [...new Set(table)].reduce((sum, filter) => sum + filter.words.byteLength, 0);
