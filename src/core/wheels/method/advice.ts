/** The method's coaching, in the form that games and lessons take advice. */
import { sameItems } from '../../lists';
import type { Work } from '../../work';
import type { Advice } from '../advice';
import { applyMoves, type Move } from '../moves';
import type { Wheels } from '../toys';
import { coach, warmUpMethod } from './coach';
import type { Coaching } from './coaching';
import { undoingOf } from './sequences';
import { solveByMethod } from './solve';
import { movesOf, movesOfStep } from './stages';

/** Its moves go only to the end of the step that is under way. */
export function adviceForStep(coaching: Coaching, made: readonly Move[]): Advice {
  const { slip, back, left, placed } = coaching;
  // One drag may slip by several clicks, which are taken back together.
  const astray = sameItems(undoingOf(back), made.slice(-back.length)) ? back.length : 1;
  return {
    rest: [...back, ...movesOfStep(left)],
    exact: false,
    backTo: slip ? made.length - astray : null,
    step: placed,
    coaching,
  };
}

export function* adviseByMethod({ toy, position }: Wheels, made: readonly Move[]): Work<Advice> {
  yield* warmUpMethod(toy);
  const advice = adviceForStep(coach(toy, position, made), made);
  const step = advice.rest ?? [];
  const later = yield* solveByMethod({ toy, position: applyMoves(position, [...made, ...step]) });
  return { ...advice, rest: [...step, ...movesOf(later)] };
}
