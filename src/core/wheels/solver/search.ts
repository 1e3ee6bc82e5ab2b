/**
 * Finds the shortest solution within a range of lengths, and of those the smallest number.
 *
 * The table knows a solution's last moves and the turn before them, which leaves `reach` moves for
 * the search. Any solution has a last whole turn that ends within its first `reach` moves, and the
 * family there is in the deepest filter. So each level from the position is looked up just once,
 * whatever lengths are tried, and only the few *leads* that pass are followed to the goal.
 */
import { descend, NO_WAY } from './descent';
import { mayHold, nextHeld } from './filter';
import { farWeight, fingerprint } from './fingerprint';
import { Levels, type Entry } from './levels';
import { otherRing, restOf, turnRing } from './numbering';
import type { Table } from './table';
import { DIGITS, HALF_TURN, STEPS } from './turns';

export class Search {
  private readonly levels = new Levels();
  private leads: Entry[] = [];

  /** The position and table that the levels and the leads belong to. */
  private left = -1;
  private right = -1;
  private table: Table = [];

  get bytes(): number {
    return this.levels.bytes;
  }

  /** In digits. Nothing may be shorter than `from`. A call that goes on from the last is quickest. */
  solution(table: Table, left: number, right: number, from: number, to: number): string {
    const isNew = left !== this.left || right !== this.right || table !== this.table;
    if (isNew || this.levels.depth > Math.max(0, from - table.length))
      this.begin(table, left, right);
    let best = NO_WAY;
    for (let length = from; length <= to && best === NO_WAY; length++) {
      const reach = length > table.length ? length - table.length : 0;
      while (this.levels.depth < reach) {
        this.levels.grow();
        this.findLeads();
      }
      for (let index = this.leads.length - 1; index >= 0; index--) {
        const lead = this.leads[index];
        // After a cheaper turn than this comes a later lead, which is followed in its own right.
        const leastCost = reach - lead.level + 1;
        if (leastCost > HALF_TURN) break;
        const digits = this.follow(lead, length - lead.level, leastCost);
        if (digits < best) best = digits;
      }
    }
    return best;
  }

  private begin(table: Table, left: number, right: number): void {
    this.table = table;
    this.left = left;
    this.right = right;
    this.levels.clear();
    this.leads = [
      this.levels.addStart(left, restOf(right)),
      this.levels.addStart(right, restOf(left)),
    ];
  }

  private findLeads(): void {
    const { prints, width } = this.levels;
    const deepest = this.table[this.table.length - 1];
    for (let place = 0; (place = nextHeld(deepest, prints, place, width)) < width; place++) {
      const entry = this.levels.entryAt(place);
      if (this.leadsOn(entry)) this.leads.push(entry);
    }
  }

  /** Most that pass the filter are its mistakes. From a true lead, some turn gets nearer. */
  private leadsOn({ ring, rest }: Entry): boolean {
    const nearer = this.table[this.table.length - 2];
    const far = farWeight(rest);
    for (let steps = 1; steps <= STEPS.length; steps++) {
      const turned = turnRing(ring, steps);
      if (mayHold(nearer, fingerprint(otherRing(turned, rest), turned, far))) return true;
    }
    return false;
  }

  private follow(lead: Entry, moves: number, leastCost: number): string {
    const { start, turns } = this.levels.wayTo(lead);
    const wheel = (start + turns.length) & 1;
    let digits = descend(this.table, wheel, lead.ring, lead.rest, moves, 2 * (leastCost - 1));
    if (digits === NO_WAY) return NO_WAY;
    for (let index = turns.length - 1; index >= 0; index--) {
      digits = DIGITS[(start + index) & 1][turns[index]] + digits;
    }
    return digits;
  }
}
