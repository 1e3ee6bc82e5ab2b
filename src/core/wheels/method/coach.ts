import type { Work } from '../../work';
import type { Move } from '../moves';
import { isTriangle, type Position } from '../position';
import type { Toy } from '../toys';
import { renamed } from './avenger';
import { bestSteps } from './cases';
import type { Coaching } from './coaching';
import { describe, doneCoaching } from './describe';
import { follow } from './follow';
import { countHome, METHODS, slotsThatWait } from './goals';
import type { Teaching } from './origins';
import { stepsOf } from './otherSteps';
import { movesLeft } from './plan';

export function coachWith(teaching: Teaching, start: Position, moves: readonly Move[]): Coaching {
  const { method } = teaching;
  const { position, origin, plan, slip } = follow(teaching, start, moves);
  const done = doneCoaching(method.stages.length);
  if (plan.stage === done.stages) {
    // Moves made after the end only need taking back.
    const [next] = movesLeft(plan);
    return next
      ? { ...done, stage: done.stages - 1, phase: 'undo', slip, back: plan.back, next }
      : done;
  }
  const goal = method.stages[plan.stage];
  const { piece, homes, repeats } = goal;
  const earlier = method.stages.slice(0, plan.stage).flatMap((each) => each.homes).length;
  const described = describe(plan, origin.made);
  return {
    ...described,
    stage: plan.stage,
    stages: done.stages,
    placed: earlier + (repeats === 0 ? homes.indexOf(plan.home) : countHome(goal, origin.position)),
    slip,
    dimmed: slotsThatWait(method, plan.stage, renamed(position, origin.names)),
    piece: origin.names.indexOf(piece),
    paths: described.paths.filter(({ from }) => isTriangle(from) === isTriangle(piece)),
  };
}

/** The method's advice for a game. It depends on nothing else, so it survives undo and reloading. */
export const coach = (toy: Toy, start: Position, moves: readonly Move[]): Coaching =>
  coachWith({ toy, method: METHODS[toy], keepsToRule: false }, start, moves);

/** Builds the toy's tables ahead of need. */
export function* warmUpMethod(toy: Toy): Work<void> {
  const method = METHODS[toy];
  for (const [stage, goal] of method.stages.entries()) {
    if (goal.repeats > 0) {
      bestSteps(method, stage, method.goal);
      stepsOf(goal);
    }
    yield (stage + 1) / method.stages.length;
  }
}
