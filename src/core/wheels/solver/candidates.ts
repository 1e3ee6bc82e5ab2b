/** The tuned solver's search from the position, which meets its table of the goal's surroundings. */
import { farWeight, fingerprint } from './fingerprint';
import { Levels, type Entry } from './levels';
import { COSTS, DIGITS, HALF_TURN, LEFT, otherRing, restOf, RIGHT, STEPS, turnRing } from './rings';
import { mayHold, nextHeld, type Filter, type Table } from './table';

/** Sorts after every solution. */
export const NO_WAY = 'none';

/**
 * The smallest digits that finish in exactly `moves`, found depth first without the turns that the
 * table rules out. `wheel` turns first, by `firstTurn` or a later one.
 * `ring` is that wheel's ring, and `rest` the rest of the other.
 */
function descend(
  table: Table,
  wheel: number,
  ring: number,
  rest: number,
  moves: number,
  firstTurn: number,
): string {
  const { filters, goal } = table;
  if (moves <= filters.length) {
    if (!mayHold(filters[moves - 1], fingerprint(ring, rest, farWeight(ring)))) return NO_WAY;
  }
  let best = NO_WAY;
  for (let turn = firstTurn; turn < COSTS.length; turn++) {
    const after = moves - COSTS[turn];
    if (after < 0) break;
    const turned = turnRing(ring, STEPS[turn]);
    const next = otherRing(turned, rest);
    let tail = NO_WAY;
    if (after > 0) tail = descend(table, 1 - wheel, next, restOf(turned), after, 0);
    else if (turned === goal.rings[wheel] && next === goal.rings[1 - wheel]) tail = '';
    if (tail === NO_WAY) continue;
    const digits = DIGITS[wheel][turn] + tail;
    if (digits < best) best = digits;
  }
  return best;
}

/**
 * The shortest solution of 1 to `limit` moves, and of those the smallest. `Search` finds the same,
 * but a contest's batch is over before the engine has optimised that much code: this saves a quarter
 * of its time.
 */
export function shortestDescent(table: Table, left: number, right: number, limit: number): string {
  for (let moves = 1; moves <= limit; moves++) {
    const byLeft = descend(table, LEFT, left, restOf(right), moves, 0);
    const byRight = descend(table, RIGHT, right, restOf(left), moves, 0);
    const best = byLeft < byRight ? byLeft : byRight;
    if (best !== NO_WAY) return best;
  }
  return NO_WAY;
}

/**
 * The solutions that begin with one wheel.
 *
 * The table knows a solution's last moves and the turn before them, which leaves `reach` moves for
 * the search. Any solution has a last whole turn that ends within its first `reach` moves, and the
 * family there is in the deepest filter. So each level from the position is looked up just once,
 * whatever lengths are tried, and only the few *candidates* that pass are followed to the goal.
 */
class Candidates {
  private readonly levels = new Levels();
  private found: Entry[] = [];

  constructor(
    private readonly wheel: number,
    private table: Table,
  ) {}

  get bytes(): number {
    return this.levels.bytes;
  }

  /** Starts afresh, and says whether the position may lie within the table itself. */
  begin(table: Table, ring: number, rest: number): boolean {
    this.table = table;
    this.found = [this.levels.begin(ring, rest)];
    return mayHold(this.filterFromEnd(1), this.levels.prints[0]);
  }

  /** The smallest solution of exactly this length. Lengths must be tried in rising order. */
  solution(length: number): string {
    const { levels, found } = this;
    const reach = Math.max(0, length - this.table.filters.length);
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

  private filterFromEnd(place: number): Filter {
    const { filters } = this.table;
    return filters[filters.length - place];
  }

  private lookUpNewest(): void {
    const { prints, width } = this.levels;
    const deepest = this.filterFromEnd(1);
    for (let place = 0; (place = nextHeld(deepest, prints, place, width)) < width; place++) {
      const entry = this.levels.entryAt(place);
      if (this.getsNearer(entry)) this.found.push(entry);
    }
  }

  /** Most that pass the filter are its mistakes. From a true candidate, some turn gets nearer. */
  private getsNearer({ ring, rest }: Entry): boolean {
    const nearer = this.filterFromEnd(2);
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

/** Finds the shortest solution within a range of lengths, and of those the smallest number. */
export class Search {
  private readonly byLeft: Candidates;
  private readonly byRight: Candidates;

  /** The position that the candidates belong to, and the last length that was tried. */
  private left = -1;
  private right = -1;
  private length = 0;

  /** No solution of this position is shorter. */
  private least = 1;

  constructor(private table: Table) {
    this.byLeft = new Candidates(LEFT, table);
    this.byRight = new Candidates(RIGHT, table);
  }

  get bytes(): number {
    return this.byLeft.bytes + this.byRight.bytes;
  }

  /** In digits. Nothing may be shorter than `from`. A call that goes on from the last is quickest. */
  solution(table: Table, left: number, right: number, from: number, to: number): string {
    if (left !== this.left || right !== this.right || table !== this.table || from < this.length) {
      this.begin(table, left, right);
    }
    for (let length = Math.max(from, this.least); length <= to; length++) {
      this.length = length;
      const byLeft = this.byLeft.solution(length);
      // Only the left wheel has the move 1, so the other half of the largest level is spared.
      if (byLeft.startsWith('1')) return byLeft;
      const byRight = this.byRight.solution(length);
      const best = byLeft < byRight ? byLeft : byRight;
      if (best !== NO_WAY) return best;
    }
    return NO_WAY;
  }

  private begin(table: Table, left: number, right: number): void {
    this.table = table;
    this.left = left;
    this.right = right;
    this.length = 0;
    const nearByLeft = this.byLeft.begin(table, left, restOf(right));
    const nearByRight = this.byRight.begin(table, right, restOf(left));
    this.least = nearByLeft || nearByRight ? 1 : table.filters.length + 1;
  }
}
