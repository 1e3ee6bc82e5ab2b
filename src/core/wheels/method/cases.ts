/**
 * A stage that is done by tricks has few cases, since only its own pieces count. All are searched
 * once, backwards from the goal, for the fewest tricks and then the fewest moves.
 */
import { cached } from '../../lists';
import type { Position } from '../position';
import { keyOf } from '../search/keys';
import { keepingOnly, piecesUpTo, stageAt, type Method, type StageGoal } from './goals';
import { undoingOf } from './sequences';
import { movesOfStep, type Step } from './stages';
import { allSteps, rearranged, type Effect } from './tricks';

/** The most turns in a set-up. Two are not enough for the last stage. */
export const SET_UP_TURNS = 3;

interface Case {
  readonly position: Position;
  readonly steps: Step[];
  readonly moves: number;
}

/** The shortest step for each different effect. */
function differentSteps(repeats: number): Effect[] {
  const effects = new Map<string, Effect>();
  for (const effect of allSteps(repeats, SET_UP_TURNS)) {
    cached(effects, effect.sources.join(), () => effect);
  }
  return [...effects.values()];
}

const stepsByRepeats = new Map<number, Effect[]>();

function searchCases(method: Method, stage: number, goal: Position): Map<number, Case> {
  const { repeats } = method.stages[stage];
  const effects = cached(stepsByRepeats, repeats, () => differentSteps(repeats));
  const cases = new Map<number, Case>([
    [keyOf(goal, false), { position: goal, steps: [], moves: 0 }],
  ]);
  // A Map is read in the order of adding, which is by the number of tricks.
  for (const after of cases.values()) {
    for (const { step, sources } of effects) {
      const position = rearranged(after.position, sources);
      if (stageAt(method, position) < stage) continue;
      const key = keyOf(position, false);
      const known = cases.get(key);
      if (known && known.steps.length <= after.steps.length) continue;
      const moves = after.moves + movesOfStep(step).length;
      if (known && known.moves <= moves) continue;
      const back = { ...step, trick: undoingOf(step.trick) };
      cases.set(key, { position, steps: [back, ...after.steps], moves });
    }
  }
  return cases;
}

const casesByStage = new Map<StageGoal, Map<number, Case>>();

/** The best steps through a stage. The earlier stages must be done. */
export function bestSteps(method: Method, stage: number, position: Position): Step[] {
  const pieces = piecesUpTo(method, stage);
  const cases = cached(casesByStage, method.stages[stage], () =>
    searchCases(method, stage, keepingOnly(pieces, method.goal)),
  );
  return cases.get(keyOf(keepingOnly(pieces, position), false))?.steps ?? [];
}
