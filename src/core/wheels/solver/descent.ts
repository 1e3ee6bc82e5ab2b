/** The way to the goal, depth first, leaving out every turn that the table rules out. */
import { mayHold } from './filter';
import { farWeight, fingerprint } from './fingerprint';
import { GOAL_RING, otherRing, restOf, turnRing } from './numbering';
import type { Table } from './table';
import { COSTS, DIGITS, LEFT, RIGHT, STEPS } from './turns';

/** Sorts after every solution. */
export const NO_WAY = 'none';

/**
 * The smallest digits that finish in exactly `moves`. `wheel` turns first, by `firstTurn` or a later
 * one. `ring` is that wheel's ring, and `rest` the rest of the other.
 */
export function descend(
  table: Table,
  wheel: number,
  ring: number,
  rest: number,
  moves: number,
  firstTurn: number,
): string {
  if (moves <= table.length) {
    if (!mayHold(table[moves - 1], fingerprint(ring, rest, farWeight(ring)))) return NO_WAY;
  }
  let best = NO_WAY;
  for (let turn = firstTurn; turn < COSTS.length; turn++) {
    const after = moves - COSTS[turn];
    if (after < 0) break;
    const turned = turnRing(ring, STEPS[turn]);
    const next = otherRing(turned, rest);
    let tail = NO_WAY;
    if (after > 0) tail = descend(table, 1 - wheel, next, restOf(turned), after, 0);
    else if (turned === GOAL_RING && next === GOAL_RING) tail = '';
    if (tail === NO_WAY) continue;
    const digits = DIGITS[wheel][turn] + tail;
    if (digits < best) best = digits;
  }
  return best;
}

/**
 * The shortest solution of 1 to `limit` moves, and of those the smallest. `Search` finds the same,
 * but a contest's batch is over before the engine has optimised that much code: this saves a quarter
 * of its time.
 */
export function shortestDescent(table: Table, left: number, right: number, limit: number): string {
  for (let moves = 1; moves <= limit; moves++) {
    const byLeft = descend(table, LEFT, left, restOf(right), moves, 0);
    const byRight = descend(table, RIGHT, right, restOf(left), moves, 0);
    const best = byLeft < byRight ? byLeft : byRight;
    if (best !== NO_WAY) return best;
  }
  return NO_WAY;
}
