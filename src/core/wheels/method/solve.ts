import type { Work } from '../../work';
import { applyMoves } from '../moves';
import type { Wheels } from '../toys';
import { namesFor, renamed } from './avenger';
import { shortestByEye } from './byEye';
import { bestSteps } from './cases';
import { METHODS } from './goals';
import { movesOfStep, type Stage, type Step } from './stages';

/** All the stages of the toy's method, each with the fewest tricks and then the fewest moves. */
export function* solveByMethod(wheels: Wheels): Work<Stage[]> {
  const method = METHODS[wheels.toy];
  const names = namesFor(wheels);
  let position = renamed(wheels.position, names);
  const stages: Stage[] = [];
  for (const [stage, { piece, repeats }] of method.stages.entries()) {
    let steps: Step[];
    if (repeats > 0) {
      steps = bestSteps(method, stage, position);
    } else {
      const setUp = shortestByEye(method, stage, position);
      steps = setUp.length > 0 ? [{ setUp, trick: [], undo: [] }] : [];
    }
    stages.push({ piece: names.indexOf(piece), steps });
    position = applyMoves(position, steps.flatMap(movesOfStep));
    yield stages.length / method.stages.length;
  }
  return stages;
}
