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
