/** How much of the coaching each degree of hint gives away. */
import { turnsOf, type Turn } from '../moves';
import type { Coaching, SlotPath } from './coaching';

/** Which piece goes where; then the set-up; then the moves. */
export const DEGREES = { piece: 1, setUp: 2, moves: 3 };

/** The turn to make now. It never runs on from one part of the step into the next. */
export const nextTurn = ({ back, left }: Coaching): Turn | undefined =>
  [back, left.setUp, left.trick, left.undo].flatMap(turnsOf).at(0);

/** Where the pieces that matter go next. */
function pathsNow(coaching: Coaching): readonly SlotPath[] {
  const { phase, back, left, step, turns, target, places, paths } = coaching;
  if (back.length > 0) return [];
  // Once the trick has begun, its pieces are no longer where their paths start.
  if (phase === 'trick') return left.trick.length === step.trick.length ? paths : [];
  if (turns.length > 0) return [{ from: turns[0].from, to: turns[0].to, by: turns[0].moves[0] }];
  if (phase !== 'set-up' || !target || !places) return [];
  return [
    { from: target.from, to: places.from },
    { from: target.to, to: places.to },
  ].filter(({ from, to }) => from !== to);
}

export function hintOf(coaching: Coaching, degree: number) {
  // Where there is no piece to point at, only the moves can be told.
  const showsMoves = degree >= (coaching.target ? DEGREES.moves : DEGREES.setUp);
  return {
    dimmed: degree >= DEGREES.piece ? coaching.dimmed : [],
    target: degree >= DEGREES.piece ? coaching.target : null,
    paths: degree >= DEGREES.setUp ? pathsNow(coaching) : [],
    turn: showsMoves ? nextTurn(coaching) : undefined,
  };
}
