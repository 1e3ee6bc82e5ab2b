/** What the coach tells a player, and how it finds that for the shortest way. */
import type { Work } from '../work';
import type { Coaching } from './method/hints';
import { applyMoves, type Move } from './moves';
import type { Position } from './position';
import type { WheelsSolver } from './solver/solvers';

export interface Advice {
  readonly rest: readonly Move[] | null;
  readonly exact: boolean;
  /** If the last move was a mistake, the number of moves to go back to. */
  readonly backTo: number | null;
  /** Only by the method: a number for the step that is under way, and all about it. */
  readonly step?: number;
  readonly coaching?: Coaching;
  /** Only in a lesson: whether these moves keep an unaided exercise from counting. */
  readonly isMiss?: boolean;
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
