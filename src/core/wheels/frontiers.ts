/**
 * The textbook search from both ends, which "How it was found" shows. It gives the same distance as
 * the solvers, but slowly, because it keeps and counts every position.
 */
import { share, type Work } from '../work';
import { isReal } from './faults';
import { applyMove, MOVES, type Move } from './moves';
import type { Position } from './position';
import { goalOf, hasAnyColours, type Wheels } from './toys';
import { Distances, keyOf, positionOf, progressAt } from './solver/plain';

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

/** This many positions are expanded between pauses. */
const SLICE = 2000;

/** A breadth-first search from one position. */
export class Frontier {
  private readonly seen = new Distances();
  /** The index of the first position of the newest level. */
  private newest = 0;
  depth = 0;

  constructor(
    root: Position,
    private readonly anyColours: boolean,
  ) {
    this.seen.add(keyOf(root, anyColours), 0);
  }

  /** Adds the next level, and returns its size. */
  *grow(): Work<number> {
    const { seen, newest } = this;
    const end = seen.size;
    this.depth++;
    for (let index = newest; index < end; index++) {
      const position = positionOf(seen.keyAt(index));
      for (const move of MOVES)
        seen.add(keyOf(applyMove(position, move), this.anyColours), this.depth);
      if (index % SLICE === 0) yield (index - newest) / (end - newest);
    }
    this.newest = end;
    return seen.size - end;
  }

  /** How many positions of the newest level the other search has reached too. */
  *sharedWith(other: Frontier): Work<number> {
    const { seen } = this;
    let shared = 0;
    for (let index = this.newest; index < seen.size; index++) {
      if (other.seen.distanceOf(seen.keyAt(index)) >= 0) shared++;
      if (index % SLICE === 0) yield 0;
    }
    return shared;
  }
}

/**
 * The two ends take turns to add a level, until one holds a position of the other's. Returns the
 * distance between them.
 */
export function* searchBothEnds(wheels: Wheels, report: (level: Level) => void): Work<number> {
  if (!isReal(wheels.position, 0, wheels.toy))
    throw new RangeError('The position has other pieces than the goal');
  const frontiers = ENDS.map(
    (end) => new Frontier(positionAtEnd(wheels, end), hasAnyColours(wheels)),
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
