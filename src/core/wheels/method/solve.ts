import type { Work } from '../../work';
import { applyMoves } from '../moves';
import type { Wheels } from '../toys';
import { namesFor, renamed } from './avenger';
import { shortestByEye } from './byEye';
import { bestSteps } from './cases';
import { METHODS, stageAt } from './goals';
import { movesOfStep, type Stage, type Step } from './stages';

/** All the stages of the toy's method, each with the fewest tricks and then the fewest moves. */
export function* solveByMethod(wheels: Wheels): Work<Stage[]> {
  const method = METHODS[wheels.toy];
  let { position } = wheels;
  let names = namesFor(wheels);
  const stages: Stage[] = [];
  for (const [stage, { piece, repeats }] of method.stages.entries()) {
    // An Avenger's later colours stay free to choose, as long as the finished ones keep their places.
    const newNames = namesFor({ toy: wheels.toy, position });
    if (stageAt(method, renamed(position, newNames)) >= stage) names = newNames;
    const named = renamed(position, names);
    let steps: Step[];
    if (repeats > 0) {
      steps = bestSteps(method, stage, named);
    } else {
      const setUp = shortestByEye(method, stage, named);
      steps = setUp.length > 0 ? [{ setUp, trick: [], undo: [] }] : [];
    }
    stages.push({ piece: names.indexOf(piece), steps });
    position = applyMoves(position, steps.flatMap(movesOfStep));
    yield stages.length / method.stages.length;
  }
  return stages;
}
