/**
 * Finds the shortest solution of any real position, and among the shortest the smallest number.
 * The table starts empty and deepens as the searches repay it, so one easy position costs
 * kilobytes and a million hard ones get the deepest table there is.
 */
import type { Work } from '../../work';
import { MAX_DISTANCE, type Move } from '../moves';
import { fromDigits } from '../notation';
import { GROWTH } from './levels';
import { GOAL_RING, leftRing, rightRing } from './numbering';
import { Search } from './search';
import { bytesOf, deepened, MAX_DEPTH, type Table } from './table';

/** After this many positions, their effort is a fair guide to the rest of a batch. */
const SAMPLE = 24;

/** A shallower table is not worth the trouble of replacing. */
const MIN_DEPTH = 4;

/** This many levels take well under a millisecond, and so need no pause between them. */
const QUICK_LEVELS = 7;

/** Building costs GROWTH^depth and searching effort / GROWTH^depth: least in sum when equal. */
function depthFor(effort: number): number {
  const balance = Math.log(effort) / (2 * Math.log(GROWTH));
  return Math.min(MAX_DEPTH, Math.max(MIN_DEPTH, Math.floor(balance)));
}

export class Solver {
  private readonly search = new Search();
  private table: Table = [];

  /** The steps that all searches so far would have taken with no table. */
  private effort = 0;
  private positions = 0;

  /** The table, and the levels of the widest search. */
  get bytes(): number {
    return bytesOf(this.table) + this.search.bytes;
  }

  /** Null if the position needs more than `limit` moves. */
  *solve(position: ArrayLike<number>, limit = MAX_DISTANCE): Work<Move[] | null> {
    const digits = yield* this.solveInDigits(position, limit, 0);
    return digits === null ? null : fromDigits(digits);
  }

  /** The same for a batch, in which `toCome` more positions will follow. */
  *solveInDigits(position: ArrayLike<number>, limit: number, toCome: number): Work<string | null> {
    const foreseen = this.positions < SAMPLE ? 0 : (this.effort / this.positions) * toCome;
    const depth = depthFor(this.effort + foreseen);
    if (depth >= this.table.length) yield* this.deepen(depth);

    const left = leftRing(position);
    const right = rightRing(position);
    const longest = Math.min(limit, MAX_DISTANCE);
    let digits = left === GOAL_RING && right === GOAL_RING ? '' : null;
    let length = Math.min(
      longest,
      this.table.length + Math.min(QUICK_LEVELS, this.table.length - 1),
    );
    digits ??= this.search.solution(this.table, left, right, 1, length);
    while (digits === null && length++ < longest) {
      yield length / longest;
      yield* this.deepen(depthFor(GROWTH ** length));
      digits = this.search.solution(this.table, left, right, length, length);
    }
    this.positions++;
    this.effort += GROWTH ** (digits?.length ?? longest);
    return digits;
  }

  /** Builds the deepest table ahead of need, in stages that serve searches in the meantime. */
  *warmUp(): Work<void> {
    yield* this.deepen(MAX_DEPTH - 3);
    yield* this.deepen(MAX_DEPTH);
  }

  private *deepen(depth: number): Work<void> {
    const table = yield* deepened(this.table, depth);
    // Another job may have gone deeper while this one was paused.
    if (table.length > this.table.length) this.table = table;
  }
}
