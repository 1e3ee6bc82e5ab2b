/**
 * Depth-first search for a solution of one exact length. Moves are tried in the order 1, 2, 3, 4,
 * so the first solution found is the smallest number.
 */
import { MAX_DISTANCE, type Move } from '../moves';
import { mayHold } from './filter';
import { fingerprint } from './fingerprint';
import { GOAL_RING, otherRing, restOf, turnRing } from './numbering';
import type { Table } from './table';

// Sets of moves, one bit each.
const LEFT_MOVES = 0b0101;
const RIGHT_MOVES = 0b1010;

/**
 * The moves worth trying after a run of one move, at index 4 × move + run length. No shortest
 * solution undoes a move or repeats it four times, and of the two half turns 111 and 222 are
 * smaller than 333 and 444.
 */
// prettier-ignore
const WORTH_TRYING = Uint8Array.of(
  0b1111, 0, 0, 0,
  0, 0b1011, 0b1011, 0b1010,
  0, 0b0111, 0b0111, 0b0101,
  0, 0b1110, 0b1010, 0,
  0, 0b1101, 0b0101, 0,
);

const extendRun = (run: number, move: Move): number => (run >> 2 === move ? run + 1 : 4 * move + 1);

export class Search {
  table: Table = [];

  /** The solution, last move first. */
  private readonly path = Array<Move>(MAX_DISTANCE).fill(1);

  solution(left: number, right: number, length: number): Move[] | null {
    return this.descend(left, right, length, 0) ? this.path.slice(0, length).reverse() : null;
  }

  private descend(left: number, right: number, movesLeft: number, run: number): boolean {
    if (movesLeft === 0) return left === GOAL_RING && right === GOAL_RING;

    const after = movesLeft - 1;
    const leftRest = restOf(left);
    const rightRest = restOf(right);

    let moves = WORTH_TRYING[run];
    if (after < this.table.length) {
      const filter = this.table[after];
      if (moves & LEFT_MOVES && !mayHold(filter, fingerprint(left, rightRest))) {
        moves &= RIGHT_MOVES;
      }
      if (moves & RIGHT_MOVES && !mayHold(filter, fingerprint(right, leftRest))) {
        moves &= LEFT_MOVES;
      }
    }

    for (let move = 1; moves !== 0; move++, moves >>= 1) {
      if ((moves & 1) === 0) continue;
      const steps = move === 1 || move === 4 ? 1 : 5;
      const nextRun = extendRun(run, move as Move);
      let solved: boolean;
      if (move & 1) {
        const turned = turnRing(left, steps);
        solved = this.descend(turned, otherRing(turned, rightRest), after, nextRun);
      } else {
        const turned = turnRing(right, steps);
        solved = this.descend(otherRing(turned, leftRest), turned, after, nextRun);
      }
      if (solved) {
        this.path[after] = move as Move;
        return true;
      }
    }
    return false;
  }
}
