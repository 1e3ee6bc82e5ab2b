/** Every step that gets a stage further, so that a player who has chosen any of them is followed. */
import { cached } from '../../lists';
import type { Move } from '../moves';
import { DISTINCT_SLOTS, type Position } from '../position';
import { keyOf } from '../search/keys';
import { bestSteps, SET_UP_TURNS } from './cases';
import { keepingOnly, piecesUpTo, placesMore, stageAt } from './goals';
import type { Method, StageGoal } from './goals';
import { leftOf, planOf, shortestFirst, type Plan } from './plan';
import { withoutLastTurn } from './sequences';
import { allSteps, rearranged, TRICK, type Effect } from './tricks';

interface Choice {
  readonly plan: Plan;
  /** The set-up in digits, and the same without its last turn, for quick comparisons. */
  readonly digits: string;
  readonly opening: string;
}

const stepsByRepeats = new Map<number, Effect[]>();

/** The taught rule for a triangle can take one turn more than the shortest set-ups do. */
export const stepsOf = ({ repeats }: StageGoal): Effect[] =>
  cached(stepsByRepeats, repeats, () => allSteps(repeats, SET_UP_TURNS + (repeats === 1 ? 1 : 0)));

const hasTaughtTrick = ({ step }: Effect): boolean =>
  TRICK.every((move, at) => move === step.trick[at]);

function planWith(method: Method, stage: number, position: Position, effect: Effect): Plan {
  const { piece, homes } = method.stages[stage];
  const { step, sources } = effect;
  const isFilled = (slot: number) => position[sources[slot]] === piece && position[slot] !== piece;
  const home = homes.find(isFilled) ?? DISTINCT_SLOTS.findIndex(isFilled);
  return planOf({ stage, piece: sources[home], home, step, aims: [] });
}

function searchChoices(method: Method, stage: number, position: Position): Choice[] {
  const tricks = bestSteps(method, stage, position).length;
  const useful = stepsOf(method.stages[stage]).filter(({ sources }) => {
    const after = rearranged(position, sources);
    if (placesMore(method, stage, position, after)) return true;
    if (tricks < 2 || stageAt(method, after) < stage) return false;
    return bestSteps(method, stage, after).length < tricks;
  });
  return useful
    .toSorted((a, b) => Number(hasTaughtTrick(b)) - Number(hasTaughtTrick(a)))
    .map((effect) => ({
      plan: planWith(method, stage, position, effect),
      digits: effect.step.setUp.join(''),
      opening: withoutLastTurn(effect.step.setUp).join(''),
    }));
}

/** Enough for the cases of a game or two. The Novice has hundreds, which would add up. */
const KEPT_CASES = 16;

const choicesByStage = new Map<StageGoal, Map<number, Choice[]>>();

/** Those with the taught form of the trick come first, and then the shorter. */
function choicesAt(method: Method, stage: number, position: Position): Choice[] {
  const start = keepingOnly(piecesUpTo(method, stage), position);
  const cases = cached(choicesByStage, method.stages[stage], () => new Map<number, Choice[]>());
  if (cases.size > KEPT_CASES) cases.clear();
  return cached(cases, keyOf(start, false), () => searchChoices(method, stage, start));
}

/** A step that puts another piece home, for a case that the taught rule does not cover. */
export function plansBySearch(method: Method, stage: number, position: Position): Plan[] {
  const isGood = ({ sources }: Effect) =>
    placesMore(method, stage, position, rearranged(position, sources));
  const steps = stepsOf(method.stages[stage]);
  const effect = steps.find((each) => hasTaughtTrick(each) && isGood(each)) ?? steps.find(isGood);
  return effect ? [planWith(method, stage, position, effect)] : [];
}

/** The likeliest step that begins with these simplified moves, with what is left of it. */
export function planBegunBy(
  method: Method,
  stage: number,
  position: Position,
  made: readonly Move[],
): Plan | undefined {
  const choices = choicesAt(method, stage, position);
  const [digits, opening] = [made.join(''), withoutLastTurn(made).join('')];
  function located({ plan }: Choice): Plan[] {
    const left = leftOf(plan.step, made);
    return left ? [{ ...plan, left }] : [];
  }

  const near = choices.filter((choice) => digits.startsWith(choice.opening)).flatMap(located);
  const inTrick = near.filter(({ left }) => left.setUp.length === 0);
  if (inTrick.length > 0) return shortestFirst(inTrick)[0];
  const inSetUp =
    choices.find((choice) => choice.digits.startsWith(digits)) ??
    choices.find((choice) => choice.digits.startsWith(opening) && located(choice).length > 0);
  return inSetUp && located(inSetUp)[0];
}
