/**
 * The solutions that begin with one wheel.
 *
 * The table knows a solution's last moves and the turn before them, which leaves `reach` moves for
 * the search. Any solution has a last whole turn that ends within its first `reach` moves, and the
 * family there is in the deepest filter. So each level from the position is looked up just once,
 * whatever lengths are tried, and only the few *candidates* that pass are followed to the goal.
 */
import { descend, NO_WAY } from './descent';
import { mayHold, nextHeld } from './filter';
import { farWeight, fingerprint } from './fingerprint';
import { Levels, type Entry } from './levels';
import { otherRing, turnRing } from './numbering';
import type { Table } from './table';
import { DIGITS, HALF_TURN, STEPS } from './turns';

export class Candidates {
  private readonly levels = new Levels();
  private found: Entry[] = [];
  private table: Table = [];

  constructor(private readonly wheel: number) {}

  get bytes(): number {
    return this.levels.bytes;
  }

  /** Starts afresh, and says whether the position may lie within the table itself. */
  begin(table: Table, ring: number, rest: number): boolean {
    this.table = table;
    this.found = [this.levels.begin(ring, rest)];
    return mayHold(table[table.length - 1], this.levels.prints[0]);
  }

  /** The smallest solution of exactly this length. Lengths must be tried in rising order. */
  solution(length: number): string {
    const { table, levels, found } = this;
    const reach = length > table.length ? length - table.length : 0;
    while (levels.depth < reach) {
      levels.grow();
      this.lookUpNewest();
    }
    let best = NO_WAY;
    for (let index = found.length - 1; index >= 0; index--) {
      const candidate = found[index];
      // After a cheaper turn than this comes a later candidate, which is followed in its own right.
      const leastCost = reach - candidate.level + 1;
      if (leastCost > HALF_TURN) break;
      const digits = this.follow(candidate, length - candidate.level, leastCost);
      if (digits < best) best = digits;
    }
    return best;
  }

  private lookUpNewest(): void {
    const { prints, width } = this.levels;
    const deepest = this.table[this.table.length - 1];
    for (let place = 0; (place = nextHeld(deepest, prints, place, width)) < width; place++) {
      const entry = this.levels.entryAt(place);
      if (this.getsNearer(entry)) this.found.push(entry);
    }
  }

  /** Most that pass the filter are its mistakes. From a true candidate, some turn gets nearer. */
  private getsNearer({ ring, rest }: Entry): boolean {
    const nearer = this.table[this.table.length - 2];
    const far = farWeight(rest);
    for (let steps = 1; steps <= STEPS.length; steps++) {
      const turned = turnRing(ring, steps);
      if (mayHold(nearer, fingerprint(otherRing(turned, rest), turned, far))) return true;
    }
    return false;
  }

  private follow(candidate: Entry, moves: number, leastCost: number): string {
    const turns = this.levels.turnsBackFrom(candidate);
    let wheel = (this.wheel + turns.length) & 1;
    let digits = descend(
      this.table,
      wheel,
      candidate.ring,
      candidate.rest,
      moves,
      2 * (leastCost - 1),
    );
    if (digits === NO_WAY) return NO_WAY;
    for (const turn of turns) {
      wheel = 1 - wheel;
      digits = DIGITS[wheel][turn] + digits;
    }
    return digits;
  }
}
