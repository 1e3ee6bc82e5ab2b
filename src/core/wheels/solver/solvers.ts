/** One interface for the solvers of all toys: the tuned one for the classic, the plain one for the rest. */
import type { Work } from '../../work';
import type { Move } from '../moves';
import { toDigits } from '../notation';
import { GOALS, type Toy } from '../toys';
import { TwoWaySearch } from './plain';
import { TunedSolver } from './tuned';

/** Finds the shortest solution of a real position of its toy, and of those the smallest number. */
export interface WheelsSolver {
  readonly toy: Toy;
  /** The memory that its tables take now. */
  readonly bytes: number;
  /** Null if the position needs more than `limit` moves. */
  solve(position: ArrayLike<number>, limit?: number): Work<Move[] | null>;
  /** The same for one of a batch. `toCome` more will follow, which may repay a larger table. */
  solveInDigits(position: ArrayLike<number>, limit: number, toCome: number): Work<string | null>;
  /** Builds the largest table ahead of need. */
  warmUp(): Work<void>;
}

function plainSolver(toy: Toy): WheelsSolver {
  const search = new TwoWaySearch({ positions: [GOALS[toy]], anyColours: toy === 'avenger' });
  return {
    toy,
    get bytes() {
      return search.bytes;
    },
    solve: (position, limit) => search.solve(Array.from(position), limit),
    *solveInDigits(position, limit) {
      const moves = yield* search.solve(Array.from(position), limit);
      return moves && toDigits(moves);
    },
    warmUp: () => search.warmUp(),
  };
}

/** Each toy's solver is made on first use, and kept with its tables. */
export function createSolvers(): (toy: Toy) => WheelsSolver {
  const solvers: Partial<Record<Toy, WheelsSolver>> = {};
  return (toy) => (solvers[toy] ??= toy === 'classic' ? new TunedSolver() : plainSolver(toy));
}
