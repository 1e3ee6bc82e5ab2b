/**
 * The textbook search from both ends, which "How it was found" shows. It gives the same distance as
 * the solvers, but slowly, because it keeps and counts every position.
 */
import { share, type Work } from '../work';
import { isReal } from './faults';
import { applyMove, MOVES, type Move } from './moves';
import type { Position } from './position';
import { BreadthFirstSearch } from './solver/breadthFirst';
import { keyOf } from './solver/keys';
import { progressAt } from './solver/plain';
import { goalOf, hasAnyColours, type Wheels } from './toys';

export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];

export const positionAtEnd = (wheels: Wheels, end: End): Position =>
  end === 'start' ? wheels.position : goalOf(wheels);

/** The positions at one distance from one end. */
export interface Level {
  readonly end: End;
  readonly depth: number;
  readonly count: number;
  /** How many of them the search from the other end has reached. */
  readonly shared: number;
}

/**
 * The two ends take turns to add a level, until one holds a position of the other's. Returns the
 * distance between them.
 */
export function* searchBothEnds(wheels: Wheels, report: (level: Level) => void): Work<number> {
  if (!isReal(wheels.position, 0, wheels.toy))
    throw new RangeError('The position has other pieces than the goal');
  const frontiers = ENDS.map(
    (end) => new BreadthFirstSearch([positionAtEnd(wheels, end)], hasAnyColours(wheels)),
  );
  let shared = yield* frontiers[0].sharedWith(frontiers[1]);
  let distance = 0;
  for (; shared === 0; distance++) {
    const [own, other] = distance % 2 === 0 ? frontiers : frontiers.toReversed();
    const progress = progressAt(distance, Infinity);
    const count = yield* share(own.grow(), progress, 0);
    shared = yield* share(own.sharedWith(other), progress, 0);
    report({ end: ENDS[distance % 2], depth: own.depth, count, shared });
  }
  return distance;
}

/** A move that the search tries, and the position to which it leads. */
export interface Branch {
  readonly move: Move;
  readonly position: Position;
  /** Whether the search had reached that position before, and so drops it. */
  readonly isRepeat: boolean;
  readonly branches: readonly Branch[];
}

/** The first two levels from one end, move by move. */
export function firstBranches(wheels: Wheels, end: End): Branch[] {
  const root = positionAtEnd(wheels, end);
  const anyColours = hasAnyColours(wheels);
  const seen = new Set([keyOf(root, anyColours)]);
  const branchesFrom = (parent: Position): Branch[] =>
    MOVES.map((move) => {
      const position = applyMove(parent, move);
      const key = keyOf(position, anyColours);
      const isRepeat = seen.has(key);
      seen.add(key);
      return { move, position, isRepeat, branches: [] };
    });
  return branchesFrom(root).map((branch) =>
    branch.isRepeat ? branch : { ...branch, branches: branchesFrom(branch.position) },
  );
}
