/**
 * The solver for the classic's pieces, to any one arrangement of them.
 * The table starts tiny and deepens as the searches repay it, so one easy position
 * costs kilobytes and a million hard ones get the deepest table there is.
 */
import { finish, share, type Work } from '../../work';
import type { Position } from '../position';
import { progressAt } from './plain';
import { NO_WAY, Search, shortestDescent } from './candidates';
import { GROWTH, LEFT, leftRing, RIGHT, rightRing } from './rings';
import { bytesOf, deepened, emptyTable, maxDepthOf, type Table } from './table';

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
function depthFor(table: Table, effort: number): number {
  const balance = Math.log(effort) / (2 * Math.log(GROWTH));
  return Math.min(maxDepthOf(table), Math.floor(balance));
}

export class TunedSearch {
  private table: Table;
  private readonly search: Search;

  /** The steps that all searches so far would have taken with no table. */
  private effort = 0;
  private positions = 0;

  constructor(goal: Position) {
    this.table = finish(deepened(emptyTable(goal), FIRST_DEPTH, 1));
    this.search = new Search(this.table);
  }

  /** The table, and the levels of the widest search. */
  get bytes(): number {
    return bytesOf(this.table) + this.search.bytes;
  }

  /** In digits. The position must have the goal's pieces. `toCome` more positions will follow. */
  *solve(position: ArrayLike<number>, limit: number, toCome: number): Work<string | null> {
    const depth = this.depthRepaid(toCome, limit);
    if (depth >= this.table.filters.length) yield* share(this.deepen(depth), 0, 0);
    const left = leftRing(position);
    const right = rightRing(position);
    const known = this.table.filters.length;
    let length = Math.min(limit, known + Math.min(QUICK_LEVELS, known - 1));
    let digits = this.shortestWithin(left, right, length);
    while (digits === NO_WAY && length++ < limit) {
      const progress = progressAt(length, limit);
      yield progress;
      yield* share(this.deepen(depthFor(this.table, GROWTH ** length)), progress, 0);
      digits = this.search.solution(this.table, left, right, length, length);
    }
    this.positions++;
    this.effort += GROWTH ** (digits === NO_WAY ? limit : digits.length);
    return digits === NO_WAY ? null : digits;
  }

  /** Builds the deepest table ahead of need, in stages that serve searches in the meantime. */
  *warmUp(): Work<void> {
    yield* this.deepen(maxDepthOf(this.table) - 3);
    yield* this.deepen(maxDepthOf(this.table));
  }

  private shortestWithin(left: number, right: number, limit: number): string {
    const { table } = this;
    const { goal, filters } = table;
    if (left === goal.rings[LEFT] && right === goal.rings[RIGHT]) return '';
    return filters.length - 1 <= SMALL_DEPTH && limit <= filters.length + DESCENT_REACH
      ? shortestDescent(table, left, right, limit)
      : this.search.solution(table, left, right, 1, limit);
  }

  /** The table's depth that the work so far, and this many positions to come, repay. */
  private depthRepaid(toCome: number, limit: number): number {
    const guess = GROWTH ** Math.min(limit, GUESSED_LENGTH);
    const each = this.positions < SAMPLE ? guess : this.effort / this.positions;
    return depthFor(this.table, this.effort + each * toCome);
  }

  private *deepen(depth: number): Work<void> {
    if (depth < this.table.filters.length) return;
    const table = yield* deepened(this.table, depth);
    // Another job may have gone deeper while this one was paused.
    if (table.filters.length > this.table.filters.length) this.table = table;
  }
}
