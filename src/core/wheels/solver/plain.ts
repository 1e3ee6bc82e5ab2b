/**
 * The shortest way to any goal, and of those the smallest number. A breadth-first table grows from
 * the goal and is kept. A depth-first search from the position tries moves in rising order until it
 * meets the table.
 */
import type { Work } from '../../work';
import { applyMove, inverse, MOVES, type Move } from '../moves';
import { colourOf, DISTINCT_SLOTS, fromDistinct, isTriangle, type Position } from '../position';

/** A position as one number: 10 triangles in base 5 and 11 separators in base 6 fit a double. */

const SLOT_COUNT = DISTINCT_SLOTS.length;
const TRIANGLE_KINDS = 5;
const SEPARATOR_KINDS = 6;
const SEPARATOR_RANGE = SEPARATOR_KINDS ** 11;

/** With `anyColours`, colours are renamed in the order in which their triangles first appear. */
export function keyOf(position: Position, anyColours = false): number {
  const names = anyColours ? [0, 0, 0, 0, 0, 0] : [0, 1, 2, 3, 4, 5];
  let named = 0;
  let triangles = 0;
  let separators = 0;
  for (let slot = 1; slot < SLOT_COUNT; slot += 2) {
    const name = (names[colourOf(position[slot])] ||= ++named);
    triangles = triangles * TRIANGLE_KINDS + name - 1;
  }
  for (let slot = 0; slot < SLOT_COUNT; slot += 2) {
    separators = separators * SEPARATOR_KINDS + names[colourOf(position[slot])];
  }
  return triangles * SEPARATOR_RANGE + separators;
}

export function positionOf(key: number): Position {
  let triangles = Math.floor(key / SEPARATOR_RANGE) | 0;
  let separators = (key - triangles * SEPARATOR_RANGE) | 0;
  const pieces = [...DISTINCT_SLOTS];
  for (let slot = SLOT_COUNT - 1; slot >= 0; slot--) {
    if (isTriangle(slot)) {
      pieces[slot] = 2 * (triangles % TRIANGLE_KINDS) + 1;
      triangles = Math.floor(triangles / TRIANGLE_KINDS);
    } else {
      pieces[slot] = 2 * (separators % SEPARATOR_KINDS);
      separators = Math.floor(separators / SEPARATOR_KINDS);
    }
  }
  return fromDistinct(pieces);
}

/**
 * Keys with their distances, in the order of adding, so that it is also a breadth-first queue.
 * A Map would box every key, and take three times the memory.
 */
const FIRST_CAPACITY = 256;

function hashOf(key: number): number {
  const mixed = Math.imul((key | 0) ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export class Distances {
  size = 0;
  private keys = new Float64Array(FIRST_CAPACITY);
  private distances = new Uint8Array(FIRST_CAPACITY);
  /** A hash table, never more than half full, of each key's index plus one. */
  private buckets = new Int32Array(2 * FIRST_CAPACITY);

  get bytes(): number {
    return this.keys.byteLength + this.distances.byteLength + this.buckets.byteLength;
  }

  keyAt(index: number): number {
    return this.keys[index];
  }

  distanceAt(index: number): number {
    return this.distances[index];
  }

  /** -1 for a key that was never added. */
  distanceOf(key: number): number {
    const index = this.buckets[this.bucketOf(key)] - 1;
    return index < 0 ? -1 : this.distances[index];
  }

  /** A key that is there already keeps its distance. */
  add(key: number, distance: number): void {
    if (this.size === this.keys.length) this.grow();
    const bucket = this.bucketOf(key);
    if (this.buckets[bucket] > 0) return;
    this.keys[this.size] = key;
    this.distances[this.size] = distance;
    this.buckets[bucket] = ++this.size;
  }

  /** The key's bucket, or the empty one that it would take. */
  private bucketOf(key: number): number {
    const { keys, buckets } = this;
    const mask = buckets.length - 1;
    let bucket = hashOf(key) & mask;
    while (buckets[bucket] > 0 && keys[buckets[bucket] - 1] !== key) bucket = (bucket + 1) & mask;
    return bucket;
  }

  private grow(): void {
    const { keys, distances } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.distances = new Uint8Array(2 * keys.length);
    this.buckets = new Int32Array(4 * keys.length);
    this.size = 0;
    keys.forEach((key, index) => this.add(key, distances[index]));
  }
}

/** Only for the progress bar: no solution that has been seen is longer, but one may be. */
const EXPECTED_LONGEST = 28;

/** How far a search that is trying this length has got. */
export const progressAt = (length: number, limit: number): number =>
  Math.min(1, length / Math.min(limit, EXPECTED_LONGEST));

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
function mayFollow(moves: readonly Move[], move: Move): boolean {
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
  *solve(position: Position, limit = Infinity): Work<Move[] | null> {
    const known = this.distanceOf(position);
    if (known >= 0) return known <= limit ? this.descend(position, known) : null;
    for (let length = this.depth + 1; length <= limit; length++) {
      // The two sides get about equal work, which makes their sum least.
      while (this.lookUps > this.table.size && this.canDeepen()) {
        while (!this.expandSlice()) yield progressAt(length, limit);
      }
      const moves = this.meet(position, [], length);
      if (moves) return moves;
      yield progressAt(length, limit);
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
      if (this.distanceOf(next) === distance - 1) {
        return [move, ...this.descend(next, distance - 1)];
      }
    }
    return [];
  }
}
