/**
 * Finds the shortest solution of any real position of the classic, and among the shortest the
 * smallest number. The table starts tiny and deepens as the searches repay it, so one easy position
 * costs kilobytes and a million hard ones get the deepest table there is.
 */
import { finish, share, type Work } from '../../work';
import { MAX_DISTANCE, type Move } from '../moves';
import { fromDigits } from '../notation';
import { NO_WAY, Search, shortestDescent } from './candidates';
import { GOAL_RING, GROWTH, leftRing, rightRing } from './rings';
import type { WheelsSolver } from './solvers';
import { bytesOf, deepened, MAX_DEPTH, type Table } from './table';

/** After this many positions, their effort is a fair guide to the rest of a batch. */
const SAMPLE = 24;

/** Until then each is taken to need this many moves: a contest's are about as hard on average. */
const GUESSED_LENGTH = 14;

/** A shallower table is not worth the trouble of replacing. */
const FIRST_DEPTH = 4;

/** For one position, this many levels take well under a millisecond, and so need no pause. */
const QUICK_LEVELS = 7;

/** A descent is the quicker with a table that fits the cache, and this few moves beyond it. */
const SMALL_DEPTH = 11;
const DESCENT_REACH = 5;

/** Building costs GROWTH^depth and searching effort / GROWTH^depth: least in sum when equal. */
function depthFor(effort: number): number {
  const balance = Math.log(effort) / (2 * Math.log(GROWTH));
  return Math.min(MAX_DEPTH, Math.floor(balance));
}

export class TunedSolver implements WheelsSolver {
  readonly toy = 'classic';
  private readonly search = new Search();
  private table: Table = finish(deepened([], FIRST_DEPTH, 1));

  /** The steps that all searches so far would have taken with no table. */
  private effort = 0;
  private positions = 0;

  /** The table, and the levels of the widest search. */
  get bytes(): number {
    return bytesOf(this.table) + this.search.bytes;
  }

  *solve(position: ArrayLike<number>, limit = MAX_DISTANCE): Work<Move[] | null> {
    const digits = yield* this.solveInDigits(position, limit, 0);
    return digits === null ? null : fromDigits(digits);
  }

  *solveInDigits(position: ArrayLike<number>, limit: number, toCome: number): Work<string | null> {
    const depth = this.depthRepaid(toCome, limit);
    if (depth >= this.table.length) yield* share(this.deepen(depth), 0, 0);
    const left = leftRing(position);
    const right = rightRing(position);
    const longest = Math.min(limit, MAX_DISTANCE);
    const known = this.table.length;
    let length = Math.min(longest, known + Math.min(QUICK_LEVELS, known - 1));
    let digits = this.shortestWithin(left, right, length);
    while (digits === NO_WAY && length++ < longest) {
      yield length / longest;
      yield* share(this.deepen(depthFor(GROWTH ** length)), length / longest, 0);
      digits = this.search.solution(this.table, left, right, length, length);
    }
    this.positions++;
    this.effort += GROWTH ** (digits === NO_WAY ? longest : digits.length);
    return digits === NO_WAY ? null : digits;
  }

  /** Builds the deepest table ahead of need, in stages that serve searches in the meantime. */
  *warmUp(): Work<void> {
    yield* this.deepen(MAX_DEPTH - 3);
    yield* this.deepen(MAX_DEPTH);
  }

  private shortestWithin(left: number, right: number, limit: number): string {
    const { table } = this;
    if (left === GOAL_RING && right === GOAL_RING) return '';
    return table.length - 1 <= SMALL_DEPTH && limit <= table.length + DESCENT_REACH
      ? shortestDescent(table, left, right, limit)
      : this.search.solution(table, left, right, 1, limit);
  }

  /** The table's depth that the work so far, and this many positions to come, repay. */
  private depthRepaid(toCome: number, limit: number): number {
    const guess = GROWTH ** Math.min(limit, GUESSED_LENGTH);
    const each = this.positions < SAMPLE ? guess : this.effort / this.positions;
    return depthFor(this.effort + each * toCome);
  }

  private *deepen(depth: number): Work<void> {
    if (depth < this.table.length) return;
    const table = yield* deepened(this.table, depth);
    // Another job may have gone deeper while this one was paused.
    if (table.length > this.table.length) this.table = table;
  }
}
