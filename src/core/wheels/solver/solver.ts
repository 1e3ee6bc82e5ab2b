/**
 * Finds the shortest solution of any real position, and among the shortest the smallest number.
 * The table starts tiny and deepens as the searches repay it, so one easy position costs
 * kilobytes and a million hard ones get the deepest table there is.
 */
import { finish, type Work } from '../../work';
import { MAX_DISTANCE, type Move } from '../moves';
import { fromDigits } from '../notation';
import { SLOTS } from '../position';
import { NO_WAY, shortestDescent } from './descent';
import { fitTogether, GOAL_RING, leftRing, rightRing } from './numbering';
import { Search } from './search';
import { bytesOf, deepened, MAX_DEPTH, SMALL_DEPTH, type Table } from './table';
import { GROWTH } from './turns';

/** After this many positions, their effort is a fair guide to the rest of a batch. */
const SAMPLE = 24;

/** Until then each is taken to need this many moves: a contest's are about as hard on average. */
const GUESSED_LENGTH = 14;

/** With a limit up to this far beyond the table, a whole group of positions needs no pause. */
const GROUP_REACH = 5;

/** A shallower table is not worth the trouble of replacing. */
const FIRST_DEPTH = 4;

/** For one position, this many levels take well under a millisecond, and so need no pause. */
const QUICK_LEVELS = 7;

/** Building costs GROWTH^depth and searching effort / GROWTH^depth: least in sum when equal. */
function depthFor(effort: number): number {
  const balance = Math.log(effort) / (2 * Math.log(GROWTH));
  return Math.min(MAX_DEPTH, Math.floor(balance));
}

export class Solver {
  private readonly search = new Search();
  private table: Table = finish(deepened([], FIRST_DEPTH, 1));

  /** The steps that all searches so far would have taken with no table. */
  private effort = 0;
  private positions = 0;

  /** The table, and the levels of the widest search. */
  get bytes(): number {
    return bytesOf(this.table) + this.search.bytes;
  }

  /** Null if the position needs more than `limit` moves. */
  *solve(position: ArrayLike<number>, limit = MAX_DISTANCE): Work<Move[] | null> {
    yield* this.prepareFor(0, limit);
    const digits = yield* this.solveInDigits(position, limit);
    return digits === null ? null : fromDigits(digits);
  }

  /** Deepens the table as far as the work so far, and this many positions to come, repay it. */
  prepareFor(toCome: number, limit: number): Work<void> {
    const guess = GROWTH ** Math.min(limit, GUESSED_LENGTH);
    const each = this.positions < SAMPLE ? guess : this.effort / this.positions;
    return this.deepen(depthFor(this.effort + each * toCome));
  }

  /** Whether the table is deep enough for `solveAtOnce` to be quick with this limit. */
  isQuickWithin(limit: number): boolean {
    return limit <= this.table.length + GROUP_REACH;
  }

  /** The digits for each of some packed positions. An unreal one has no way to the goal. */
  solveAtOnce(pieces: Uint8Array, limit: number): (string | null)[] {
    const solutions = [];
    for (let first = 0; first < pieces.length; first += SLOTS) {
      const left = leftRing(pieces, first);
      const right = rightRing(pieces, first);
      if (!fitTogether(left, right)) solutions.push(null);
      else solutions.push(this.recordEffort(this.shortest(left, right, limit), limit));
    }
    return solutions;
  }

  /** The digits for one real position, with any limit. */
  *solveInDigits(position: ArrayLike<number>, limit: number): Work<string | null> {
    const left = leftRing(position);
    const right = rightRing(position);
    const longest = Math.min(limit, MAX_DISTANCE);
    const known = this.table.length;
    let length = Math.min(longest, known + Math.min(QUICK_LEVELS, known - 1));
    let digits = this.shortest(left, right, length);
    while (digits === NO_WAY && length++ < longest) {
      yield length / longest;
      yield* this.deepen(depthFor(GROWTH ** length));
      digits = this.search.solution(this.table, left, right, length, length);
    }
    return this.recordEffort(digits, longest);
  }

  /** Builds the deepest table ahead of need, in stages that serve searches in the meantime. */
  *warmUp(): Work<void> {
    yield* this.deepen(MAX_DEPTH - 3);
    yield* this.deepen(MAX_DEPTH);
  }

  /**
   * A descent is so little code that it wins whenever the work is short. The search makes fewer
   * look-ups, and makes them in runs, which matters once the table has outgrown the cache.
   */
  private shortest(left: number, right: number, limit: number): string {
    if (left === GOAL_RING && right === GOAL_RING) return '';
    return this.table.length - 1 <= SMALL_DEPTH && this.isQuickWithin(limit)
      ? shortestDescent(this.table, left, right, limit)
      : this.search.solution(this.table, left, right, 1, limit);
  }

  /** Returns the digits, with null for no way. */
  private recordEffort(digits: string, limit: number): string | null {
    this.positions++;
    this.effort += GROWTH ** (digits === NO_WAY ? limit : digits.length);
    return digits === NO_WAY ? null : digits;
  }

  private *deepen(depth: number): Work<void> {
    if (depth < this.table.length) return;
    const table = yield* deepened(this.table, depth);
    // Another job may have gone deeper while this one was paused.
    if (table.length > this.table.length) this.table = table;
  }
}
