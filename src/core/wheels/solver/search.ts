/**
 * Finds the shortest solution within a range of lengths, and of those the smallest number.
 *
 * The table knows a solution's last moves and the turn before them, which leaves `reach` moves for
 * the search. Any solution has a last whole turn that ends within its first `reach` moves, and the
 * family there is in the deepest filter. So each level from the position is looked up just once,
 * whatever lengths are tried, and only the few *leads* that pass are followed to the goal.
 */
import { mayHold, nextHeld } from './filter';
import { farWeight, fingerprint } from './fingerprint';
import { COSTS, HALF_TURN, Levels, STEPS, type Entry } from './levels';
import { GOAL_RING, otherRing, restOf, turnRing } from './numbering';
import type { Table } from './table';

/** Each turn in moves, for the left wheel and the right. A half turn takes its smaller digits. */
const DIGITS = [
  ['1', '3', '11', '33', '111'],
  ['4', '2', '44', '22', '222'],
];

export class Search {
  private readonly levels = new Levels();
  private leads: Entry[] = [];

  /** The position and table that the levels and the leads belong to. */
  private left = -1;
  private right = -1;
  private table: Table = [];

  /** The turns made since the lead that is being followed, and the best solution so far. */
  private readonly turns = new Uint8Array(32);
  private best: string | null = null;

  get bytes(): number {
    return this.levels.bytes;
  }

  /** In digits. Nothing may be shorter than `from`. A call that goes on from the last is quickest. */
  solution(table: Table, left: number, right: number, from: number, to: number): string | null {
    const isNew = left !== this.left || right !== this.right || table !== this.table;
    if (isNew || this.levels.depth > Math.max(0, from - table.length))
      this.begin(table, left, right);
    this.best = null;
    for (let length = from; length <= to && this.best === null; length++) {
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
        if (reach === 0 && !mayHold(table[length - 1], this.levels.prints[lead.place])) continue;
        this.follow(lead, lead.ring, lead.rest, length - lead.level, leastCost, 0);
      }
    }
    return this.best;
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

  private follow(
    lead: Entry,
    ring: number,
    rest: number,
    movesLeft: number,
    leastCost: number,
    made: number,
  ): void {
    const far = farWeight(rest);
    for (let turn = 2 * (leastCost - 1); turn < COSTS.length && COSTS[turn] <= movesLeft; turn++) {
      const after = movesLeft - COSTS[turn];
      const turned = turnRing(ring, STEPS[turn]);
      const next = otherRing(turned, rest);
      this.turns[made] = turn;
      if (after === 0) {
        if (turned === GOAL_RING && next === GOAL_RING) this.record(lead, made + 1);
      } else if (mayHold(this.table[after - 1], fingerprint(next, turned, far))) {
        this.follow(lead, next, restOf(turned), after, 1, made + 1);
      }
    }
  }

  /** Every solution of the length comes here, and they are few, so the smallest is simply kept. */
  private record(lead: Entry, made: number): void {
    const { start, turns } = this.levels.wayTo(lead);
    for (let index = 0; index < made; index++) turns.push(this.turns[index]);
    let digits = '';
    for (let index = 0; index < turns.length; index++) {
      digits += DIGITS[(start + index) & 1][turns[index]];
    }
    if (this.best === null || digits < this.best) this.best = digits;
  }
}
