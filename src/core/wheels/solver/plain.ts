/**
 * The shortest way to any goal, and of those the smallest number. A breadth-first table grows from
 * the goal and is kept. A depth-first search from the position tries moves in rising order until it
 * meets the table.
 */
import { share, type Work } from '../../work';
import { applyMove, inverse, MOVES, type Move } from '../moves';
import { toDigits } from '../notation';
import type { Position } from '../position';
import { BreadthFirstSearch } from './breadthFirst';

/** Only for the progress bar: no solution that has been seen is longer, but one may be. */
const EXPECTED_LONGEST = 28;

/** How far a search that is trying this length has got. */
export const progressAt = (length: number, limit: number): number =>
  Math.min(1, length / Math.min(limit, EXPECTED_LONGEST));

/** A table that has this many positions begins no further level. */
const FULL_SIZE = 250_000;

/** Whether the smallest shortest solution can go on so. Its half turns are 111 and 222. */
function mayFollow(moves: readonly Move[], move: Move): boolean {
  if (moves.at(-1) === inverse(move)) return false;
  const longestRun = move <= 2 ? 3 : 2;
  for (let back = 1; back <= longestRun; back++) if (moves.at(-back) !== move) return true;
  return false;
}

export class TwoWaySearch {
  private readonly table: BreadthFirstSearch;
  /** How many positions all searches so far have looked up. */
  private lookUps = 0;

  /** Reaching any one of the goals will do. */
  constructor(goals: readonly Position[], anyColours = false) {
    this.table = new BreadthFirstSearch(goals, anyColours);
  }

  get bytes(): number {
    return this.table.bytes;
  }

  /** In digits. Null if the position needs more than `limit` moves. It must have the goal's pieces. */
  *solve(pieces: ArrayLike<number>, limit = Infinity): Work<string | null> {
    const { table } = this;
    const position = Array.from(pieces);
    const known = table.distanceOf(position);
    if (known >= 0) return known <= limit ? toDigits(this.descend(position, known)) : null;
    for (let length = table.depth + 1; length <= limit; length++) {
      const progress = progressAt(length, limit);
      // The two sides get about equal work, which makes their sum least.
      while (this.lookUps > table.size && this.canDeepen()) yield* share(table.grow(), progress, 0);
      const moves = this.meet(position, [], length);
      if (moves) return toDigits(moves);
      yield progress;
    }
    return null;
  }

  /** Builds the whole table ahead of need. */
  *warmUp(): Work<void> {
    while (this.canDeepen()) yield* share(this.table.grow(), this.table.size / FULL_SIZE, 0);
  }

  private canDeepen(): boolean {
    return this.table.size < FULL_SIZE && !this.table.isExhausted;
  }

  /** The smallest solution that begins with `made` and has exactly `left` more moves. */
  private meet(position: Position, made: Move[], left: number): Move[] | null {
    if (left <= this.table.depth) {
      this.lookUps++;
      return this.table.distanceOf(position) === left
        ? [...made, ...this.descend(position, left)]
        : null;
    }
    for (const move of MOVES) {
      if (!mayFollow(made, move)) continue;
      made.push(move);
      const moves = this.meet(applyMove(position, move), made, left - 1);
      made.pop();
      if (moves) return moves;
    }
    return null;
  }

  /** The smallest way to the goal from a position that the table has at this distance. */
  private descend(position: Position, distance: number): Move[] {
    for (const move of distance > 0 ? MOVES : []) {
      const next = applyMove(position, move);
      if (this.table.distanceOf(next) === distance - 1) {
        return [move, ...this.descend(next, distance - 1)];
      }
    }
    return [];
  }
}
