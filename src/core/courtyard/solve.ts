import { answerFor, bestAnswer, costsOf, type Answer, type Costs } from './costs';
import { paintworkOf } from './paintwork';
import { planFor } from './plan';
import type { Stroke, Yard } from './yard';

export interface Solution extends Answer {
  readonly plan: readonly Stroke[];
  readonly costs: Costs;
}

/** For the given final colour, or else for the smallest of the best. */
export function solveYard(yard: Yard, colour: number | null = null): Solution {
  const costs = costsOf(yard);
  const answer = colour === null ? bestAnswer(costs) : answerFor(costs, colour);
  const plan = answer.strokes > 0 ? planFor(paintworkOf(yard), answer.colour) : null;
  return { ...answer, plan: plan ?? [], costs };
}
