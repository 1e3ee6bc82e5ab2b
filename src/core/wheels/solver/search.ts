/** Finds the shortest solution within a range of lengths, and of those the smallest number. */
import { NO_WAY } from './descent';
import { Candidates } from './candidates';
import { restOf } from './numbering';
import type { Table } from './table';
import { LEFT, RIGHT } from './turns';

export class Search {
  private readonly byLeft = new Candidates(LEFT);
  private readonly byRight = new Candidates(RIGHT);

  /** The position and table that the candidates belong to, and the last length that was tried. */
  private left = -1;
  private right = -1;
  private table: Table = [];
  private length = 0;

  /** No solution of this position is shorter. */
  private least = 1;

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
    this.least = nearByLeft || nearByRight ? 1 : table.length + 1;
  }
}
