/** A breadth-first search that keeps every position, with its exact distance from the roots. */
import type { Work } from '../../work';
import { applyMove, MOVES } from '../moves';
import type { Position } from '../position';
import { keyOf, positionOf } from './keys';

const FIRST_CAPACITY = 256;

function hashOf(key: number): number {
  const mixed = Math.imul((key | 0) ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * Keys with their distances, in the order of adding, so that it is also a breadth-first queue.
 * A Map would box every key, and take three times the memory.
 */
class Distances {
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

/** This many positions are handled between pauses. */
const SLICE = 2000;

export class BreadthFirstSearch {
  /** The last level that is complete, and how many positions lie within it. */
  depth = 0;
  size: number;

  private readonly seen = new Distances();
  /** How many positions have had their neighbours added. */
  private expanded = 0;

  /** With `anyColours`, the five colours may stand in for one another. */
  constructor(
    roots: readonly Position[],
    private readonly anyColours = false,
  ) {
    for (const root of roots) this.seen.add(keyOf(root, anyColours), 0);
    this.size = this.seen.size;
  }

  get bytes(): number {
    return this.seen.bytes;
  }

  get isExhausted(): boolean {
    return this.expanded === this.seen.size;
  }

  /** -1 for a position that has not been reached. */
  distanceOf(position: Position): number {
    return this.seen.distanceOf(keyOf(position, this.anyColours));
  }

  /** Adds the next level, and returns its size. */
  *grow(): Work<number> {
    const { seen, depth, size, expanded: first } = this;
    while (this.expanded < size) {
      const position = positionOf(seen.keyAt(this.expanded++));
      for (const move of MOVES) {
        seen.add(keyOf(applyMove(position, move), this.anyColours), depth + 1);
      }
      if (this.expanded % SLICE === 0) yield (this.expanded - first) / (size - first);
    }
    // Another job may have finished the level while this one was paused.
    if (this.depth === depth) [this.depth, this.size] = [depth + 1, seen.size];
    return this.size - size;
  }

  /** How many positions of the last level the other search has reached too. */
  *sharedWith(other: BreadthFirstSearch): Work<number> {
    let shared = 0;
    for (let index = this.expanded; index < this.size; index++) {
      if (other.seen.distanceOf(this.seen.keyAt(index)) >= 0) shared++;
      if (index % SLICE === 0) yield 0;
    }
    return shared;
  }
}
