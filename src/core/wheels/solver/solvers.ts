/** The solver for a toy and a goal, which has the tuned search or the plain one behind it. */
import { cached } from '../../lists';
import { share, type Work } from '../../work';
import { isReal } from '../faults';
import { applyMove, MOVES, type Move } from '../moves';
import { fromDigits } from '../notation';
import type { Position } from '../position';
import { goalOf, hasAnyColours, type Target, type Toy } from '../toys';
import { keyOf } from './keys';
import { TwoWaySearch } from './plain';
import { TunedSearch } from './tuned';

/** Finds the shortest way to its goal, and of those the smallest number. */
export class WheelsSolver {
  readonly toy: Toy;
  private readonly search: TunedSearch | TwoWaySearch;

  /** The goal must have the toy's pieces. */
  constructor(readonly target: Target = { toy: 'classic' }) {
    const [goal, anyColours] = [goalOf(target), hasAnyColours(target)];
    this.toy = target.toy;
    if (!isReal(goal, 0, this.toy)) throw new RangeError('The goal has other pieces than the toy');
    // The tuned search keeps every sequence of turns, which is wasteful where many pieces are alike.
    const isTuned = isReal(goal, 0, 'classic') && !anyColours;
    this.search = isTuned ? new TunedSearch(goal) : new TwoWaySearch([goal], anyColours);
  }

  /** The memory that its tables take now. */
  get bytes(): number {
    return this.search.bytes;
  }

  /** Null if the position needs more than `limit` moves, or has other pieces than the goal. */
  *solve(position: ArrayLike<number>, limit = Infinity): Work<Move[] | null> {
    if (!isReal(position, 0, this.toy)) return null;
    const digits = yield* this.solveInDigits(position, limit, 0);
    return digits === null ? null : fromDigits(digits);
  }

  /** For a position that is known to be real. */
  *shortest(position: Position): Work<Move[]> {
    const moves = yield* this.solve(position);
    if (!moves) throw new RangeError('The position has other pieces than the goal');
    return moves;
  }

  /** For a real position of a batch. `toCome` more will follow, which may repay a larger table. */
  solveInDigits(position: ArrayLike<number>, limit: number, toCome: number): Work<string | null> {
    return this.search.solve(position, limit, toCome);
  }

  /** Every shortest solution in digits, in rising order. None where `solve` gives null. */
  *allShortest(position: Position, limit = Infinity): Work<string[]> {
    const first = yield* share(this.solve(position, limit), 0, 0.5);
    return first ? yield* share(this.waysFrom(position, first.length, new Map()), 0.5, 0.5) : [];
  }

  /** Builds the largest table ahead of need. */
  warmUp(): Work<void> {
    return this.search.warmUp();
  }

  /** A move begins a shortest solution just if one move less is enough after it. */
  private *waysFrom(
    position: Position,
    distance: number,
    known: Map<number, string[]>,
  ): Work<string[]> {
    const key = keyOf(position);
    let ways = distance === 0 ? [''] : known.get(key);
    if (ways) return ways;
    ways = [];
    for (const [index, move] of MOVES.entries()) {
      const [next, done] = [applyMove(position, move), index / MOVES.length];
      if (!(yield* share(this.solve(next, distance - 1), done, 0))) continue;
      const rests = yield* share(this.waysFrom(next, distance - 1, known), done, 1 / MOVES.length);
      ways = ways.concat(rests.map((rest) => move + rest));
    }
    known.set(key, ways);
    yield 1;
    return ways;
  }
}

/** Each may come to hold 30 MB. Two let a person go back and forth between patterns. */
const OTHER_GOALS_KEPT = 2;

/** Solvers are made on first use. Those for the toys' own goals are kept, and the latest others. */
export function createSolvers(): (target: Target) => WheelsSolver {
  const own = new Map<Toy, WheelsSolver>();
  const others = new Map<string, WheelsSolver>();
  return ({ toy, goal }) => {
    if (!goal) return cached(own, toy, () => new WheelsSolver({ toy }));
    const key = `${toy} ${goal.join()}`;
    const solver = others.get(key) ?? new WheelsSolver({ toy, goal });
    // A Map keeps the order of adding, so its first key is the one unused for longest.
    others.delete(key);
    others.set(key, solver);
    if (others.size > OTHER_GOALS_KEPT) others.delete([...others.keys()][0]);
    return solver;
  };
}
