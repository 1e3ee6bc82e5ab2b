/** `--svg`: the same storyboards as the page exports. */
import type { Stroke, Yard } from '../core/courtyard/yard';
import { solveByMethod } from '../core/wheels/method/solve';
import { movesOf } from '../core/wheels/method/steps';
import { PAINT_PRESETS, type Wheels } from '../core/wheels/toys';
import { WheelsSolver } from '../core/wheels/solver/solvers';
import type { Work } from '../core/work';
import { solution } from '../messages/en/solution';
import { courtyardIllustration } from '../picture/courtyard/illustration';
import { toSvg } from '../picture/svg';
import { wheelsIllustration } from '../picture/wheels/illustration';

export const courtyardSvg = (yard: Yard, strokes: readonly Stroke[], colour?: number): string =>
  toSvg(courtyardIllustration({ yard, strokes, colour, cursor: 0 }, { solution }).storyboard());

/** For a real position. */
export function* wheelsSvg(wheels: Wheels, byMethod: boolean): Work<string> {
  const stages = byMethod ? yield* solveByMethod(wheels) : undefined;
  const moves = stages
    ? movesOf(stages)
    : yield* new WheelsSolver(wheels).shortest(wheels.position);
  const [paints] = PAINT_PRESETS[wheels.toy];
  const shown = { ...wheels, moves, stages, paints, cursor: 0 };
  return toSvg(wheelsIllustration(shown, { solution }).storyboard());
}
