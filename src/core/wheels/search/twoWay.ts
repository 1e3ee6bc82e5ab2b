/**
 * The shortest way to any goal, and of those the smallest number. A breadth-first table grows from
 * the goal and is kept. A depth-first search from the position tries moves in rising order until it
 * meets the table.
 */
import type { Work } from '../../work';
import { applyMove, inverse, MAX_DISTANCE, MOVES, type Move } from '../moves';
import type { Position } from '../position';
import { Distances } from './distances';
import { keyOf, positionOf } from './keys';

export interface Goal {
  /** Reaching any one of these will do. */
  readonly positions: readonly Position[];
  /** Whether the five colours may stand in for one another. */
  readonly anyColours?: boolean;
}

/** A table that has this many positions begins no further level. */
const FULL_SIZE = 250_000;

/** This many positions are expanded between pauses. */
const SLICE = 2000;

/** Whether the smallest shortest solution can go on so. Its half turns are 111 and 222. */
function reusesNextMove(moves: readonly Move[], move: Move): boolean {
  if (moves.at(-1) === inverse(move)) return false;
  const longestRun = move <= 2 ? 3 : 2;
  for (let back = 1; back <= longestRun; back++) if (moves.at(-back) !== move) return true;
  return false;
}

export class TwoWaySearch {
  private readonly table = new Distances();
  /** How many of the table's positions have had their neighbours added. */
  private expanded = 0;
  /** The table holds every position within this many moves of the goal. */
  private depth = 0;
  /** How many positions all searches so far have looked up. */
  private lookUps = 0;

  constructor(private readonly goal: Goal) {
    for (const position of goal.positions) this.table.add(this.keyOf(position), 0);
  }

  get bytes(): number {
    return this.table.bytes;
  }

  /** Null if the position needs more than `limit` moves. It must have the goal's pieces. */
  *solve(position: Position, limit = MAX_DISTANCE): Work<Move[] | null> {
    const longest = Math.min(limit, MAX_DISTANCE);
    const known = this.distanceOf(position);
    if (known >= 0) return known <= longest ? this.descend(position, known) : null;
    for (let length = this.depth + 1; length <= longest; length++) {
      // The two sides get about equal work, which makes their sum least.
      while (this.lookUps > this.table.size && this.canDeepen()) {
        while (!this.expandSlice()) yield length / longest;
      }
      const moves = this.meet(position, [], length);
      if (moves) return moves;
      yield length / longest;
    }
    return null;
  }

  /** Builds the whole table ahead of need. */
  *warmUp(): Work<void> {
    while (this.canDeepen()) {
      while (!this.expandSlice()) yield Math.min(1, this.table.size / FULL_SIZE);
    }
  }

  private keyOf(position: Position): number {
    return keyOf(position, this.goal.anyColours ?? false);
  }

  private distanceOf(position: Position): number {
    return this.table.distanceOf(this.keyOf(position));
  }

  private canDeepen(): boolean {
    const { table, expanded, depth } = this;
    const levelIsBegun = table.distanceAt(table.size - 1) > depth;
    return expanded < table.size && (levelIsBegun || table.size < FULL_SIZE);
  }

  /** Adds part of the next level, and says whether there is no more of it to add. */
  private expandSlice(): boolean {
    const { table } = this;
    if (!this.canDeepen()) return true;
    for (let count = 0; count < SLICE; count++) {
      const position = positionOf(table.keyAt(this.expanded++));
      for (const move of MOVES) table.add(this.keyOf(applyMove(position, move)), this.depth + 1);
      if (this.expanded === table.size || table.distanceAt(this.expanded) > this.depth) {
        this.depth++;
        return true;
      }
    }
    return false;
  }

  /** The smallest solution that begins with `made` and has exactly `left` more moves. */
  private meet(position: Position, made: Move[], left: number): Move[] | null {
    if (left <= this.depth) {
      this.lookUps++;
      return this.distanceOf(position) === left ? [...made, ...this.descend(position, left)] : null;
    }
    for (const move of MOVES) {
      if (!reusesNextMove(made, move)) continue;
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
      if (this.distanceOf(next) === distance - 1) {
        return [move, ...this.descend(next, distance - 1)];
      }
    }
    return [];
  }
}
