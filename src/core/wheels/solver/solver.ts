/**
 * Finds the shortest solution of any real position, and among the shortest the smallest number.
 * The table starts empty and deepens as the searches repay it, so one easy position costs
 * kilobytes and a million hard ones get the deepest table there is.
 */
import type { Work } from '../../work';
import { MAX_DISTANCE, type Move } from '../moves';
import { leftRing, rightRing } from './numbering';
import { Search } from './search';
import { bytesOf, deepened, GROWTH, MAX_DEPTH } from './table';

/** A step of the search costs about this many times what an entry of the table does. */
const SEARCH_WEIGHT = 2.4;

/** After this many positions, their effort is a fair guide to the rest of a batch. */
const SAMPLE = 24;

/** A shallower table is not worth the trouble of replacing. */
const MIN_DEPTH = 4;

/** Building costs GROWTH^depth and searching effort / GROWTH^depth: least in sum when equal. */
function depthFor(effort: number): number {
  const balance = Math.log(SEARCH_WEIGHT * effort) / (2 * Math.log(GROWTH));
  return Math.min(MAX_DEPTH, Math.max(MIN_DEPTH, Math.floor(balance)));
}

export class Solver {
  private readonly search = new Search();

  /** The steps that all searches so far would have taken with no table. */
  private effort = 0;
  private positions = 0;

  get tableBytes(): number {
    return bytesOf(this.search.table);
  }

  /** Null if the position needs more than `limit` moves. `toCome` more positions will follow. */
  *solve(position: ArrayLike<number>, limit = MAX_DISTANCE, toCome = 0): Work<Move[] | null> {
    const { search } = this;
    if (this.positions >= SAMPLE) {
      const depth = depthFor(this.effort * (1 + toCome / this.positions));
      if (depth >= search.table.length) yield* this.deepen(depth);
    }
    this.positions++;

    const left = leftRing(position);
    const right = rightRing(position);
    const longest = Math.min(limit, MAX_DISTANCE);
    let solution: Move[] | null = null;
    let steps = 1;
    for (let length = 0; length <= longest && !solution; length++) {
      steps *= GROWTH;
      if (length >= search.table.length) {
        const depth = depthFor(this.effort + steps / GROWTH);
        if (depth >= search.table.length) yield* this.deepen(depth);
        yield length / longest;
      }
      solution = search.solution(left, right, length);
    }
    this.effort += steps / GROWTH;
    return solution;
  }

  /** Builds the deepest table ahead of need, in stages that serve searches in the meantime. */
  *warmUp(): Work<void> {
    yield* this.deepen(MAX_DEPTH - 3);
    yield* this.deepen(MAX_DEPTH);
  }

  private *deepen(depth: number): Work<void> {
    const table = yield* deepened(this.search.table, depth);
    // Another job may have gone deeper while this one was paused.
    if (table.length > this.search.table.length) this.search.table = table;
  }
}
