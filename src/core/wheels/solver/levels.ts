/**
 * Everything that can be reached from a start, level by level: level k holds what takes k moves.
 *
 * An entry is the ring that turns next and the rest of the other. A level is five blocks, one for
 * each turn, and a block is an earlier level turned, so an entry's place tells the way to it.
 *
 * The newest level is larger than all the others together, and mostly only looked up. So it exists
 * only as fingerprints until another is grown from it.
 */
import { farWeight, fingerprint } from './fingerprint';
import { COSTS, HALF_TURN, otherRing, restOf, STEPS, turnRing } from './rings';

export interface Entry {
  readonly ring: number;
  readonly rest: number;
  readonly level: number;
  /** Its index within its level. */
  readonly place: number;
}

/** Appends the entries `from` up to `to`, turned, and returns the new number of entries. */
function addTurned(entries: Int32Array, from: number, to: number, steps: number, size: number) {
  for (let entry = from; entry < to; entry++, size++) {
    const turned = turnRing(entries[2 * entry], steps);
    entries[2 * size] = otherRing(turned, entries[2 * entry + 1]);
    entries[2 * size + 1] = restOf(turned);
  }
  return size;
}

/** Appends the fingerprints of both blocks of one cost, which share much of their work. */
function addPrints(
  entries: Int32Array,
  from: number,
  to: number,
  cost: number,
  prints: Int32Array,
  count: number,
) {
  // The two ways round are one block for a half turn.
  const apart = cost === HALF_TURN ? 0 : to - from;
  for (let entry = from; entry < to; entry++, count++) {
    const ring = entries[2 * entry];
    const rest = entries[2 * entry + 1];
    const far = farWeight(rest);
    const up = turnRing(ring, cost);
    const down = turnRing(ring, 6 - cost);
    const upPrint = fingerprint(otherRing(up, rest), up, far);
    prints[count + apart] = fingerprint(otherRing(down, rest), down, far);
    prints[count] = upPrint;
  }
  return count + apart;
}

export class Levels {
  /** The newest level: its number, its size and its fingerprints. */
  depth = 0;
  width = 0;
  prints = new Int32Array(1024);

  /** Level k is the entries from `starts[k]` up to `starts[k + 1]`, at two numbers each. */
  private readonly starts = new Int32Array(32);
  private entries = new Int32Array(1024);

  get bytes(): number {
    return this.entries.byteLength + this.prints.byteLength;
  }

  /** Forgets all levels, and makes this the only entry of level 0. */
  begin(ring: number, rest: number): Entry {
    this.depth = 0;
    this.width = this.starts[1] = 1;
    this.entries[0] = ring;
    this.entries[1] = rest;
    this.prints[0] = fingerprint(ring, rest, farWeight(ring));
    return { ring, rest, level: 0, place: 0 };
  }

  grow(): void {
    if (this.depth > 0) this.keepNewest();
    if (3 * this.width > this.prints.length) this.prints = new Int32Array(3 * this.width);
    const { starts, entries, prints } = this;
    const depth = ++this.depth;
    let count = 0;
    for (let cost = 1; cost <= HALF_TURN && cost <= depth; cost++) {
      count = addPrints(
        entries,
        starts[depth - cost],
        starts[depth - cost + 1],
        cost,
        prints,
        count,
      );
    }
    this.width = count;
    starts[depth + 1] = starts[depth] + count;
  }

  /** An entry of the newest level, once one has been grown. */
  entryAt(place: number): Entry {
    const { starts, entries, depth } = this;
    for (let turn = 0, offset = place; ; turn++) {
      const source = depth - COSTS[turn];
      const parent = starts[source] + offset;
      offset = parent - starts[source + 1];
      if (offset >= 0) continue;
      const turned = turnRing(entries[2 * parent], STEPS[turn]);
      const ring = otherRing(turned, entries[2 * parent + 1]);
      return { ring, rest: restOf(turned), level: depth, place };
    }
  }

  /** The turns that lead to an entry, the last first. */
  turnsBackFrom({ level, place }: Entry): number[] {
    const turns: number[] = [];
    for (let turn = 0; level > 0;) {
      const source = level - COSTS[turn];
      const blockSize = this.starts[source + 1] - this.starts[source];
      if (place >= blockSize) {
        place -= blockSize;
        turn++;
      } else {
        turns.push(turn);
        level = source;
        turn = 0;
      }
    }
    return turns;
  }

  private keepNewest(): void {
    const { starts, depth } = this;
    if (2 * starts[depth + 1] > this.entries.length) {
      const larger = new Int32Array(2 * starts[depth + 1]);
      larger.set(this.entries);
      this.entries = larger;
    }
    let size = starts[depth];
    for (let turn = 0; turn < COSTS.length && COSTS[turn] <= depth; turn++) {
      const source = depth - COSTS[turn];
      size = addTurned(this.entries, starts[source], starts[source + 1], STEPS[turn], size);
    }
  }
}
