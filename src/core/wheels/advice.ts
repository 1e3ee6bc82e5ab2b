/** What the coach tells someone who is looking for the shortest way. */
import type { Work } from '../work';
import { applyMoves, type Move } from './moves';
import type { Position } from './position';
import type { WheelsSolver } from './solvers';

export interface Advice {
  readonly rest: readonly Move[] | null;
  readonly exact: boolean;
  /** If the last move led no closer to the goal, the number of moves before it. */
  readonly backTo: number | null;
}

export function* advise(
  solver: WheelsSolver,
  start: Position,
  made: readonly Move[],
): Work<Advice> {
  const rest = yield* solver.solve(applyMoves(start, made));
  if (!rest || made.length === 0) return { rest, exact: true, backTo: null };
  const noLonger = yield* solver.solve(applyMoves(start, made.slice(0, -1)), rest.length);
  return { rest, exact: true, backTo: noLonger ? made.length - 1 : null };
}
