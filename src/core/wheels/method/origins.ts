/** The positions from which a player may have begun a step, and what is advised at each. */
import type { Move } from '../moves';
import type { Position } from '../position';
import type { Toy } from '../toys';
import { namesFor, otherNames, renamed } from './avenger';
import { gatheringPlan } from './gathering';
import { countHome, stageAt, type Method } from './goals';
import { planBegunBy, plansBySearch } from './otherSteps';
import { leftOf, planOf, type Plan } from './plan';
import { addMove } from './sequences';
import { plansByRule } from './setUps';

export interface Teaching {
  readonly toy: Toy;
  readonly method: Method;
  /** Whether the advice keeps to the taught rule until another trick is well under way. */
  readonly keepsToRule: boolean;
}

/** The position from which a step began. */
export interface Origin {
  readonly names: readonly number[];
  /** Under those names. */
  readonly position: Position;
  readonly stage: number;
  /** The steps that the taught rules give, the shortest first. */
  readonly advised: readonly Plan[];
  /** The moves since, simplified. */
  readonly made: readonly Move[];
}

/** Four half turns, the trick and four more; or three, the doubled trick and three more. */
const LONGEST_STEP = 28;

export const isWithinOneStep = ({ made }: Origin): boolean => made.length <= LONGEST_STEP;

const NO_STEP = { setUp: [], trick: [], undo: [] };

export const isByEye = ({ stages }: Method, stage: number): boolean => stages[stage]?.repeats === 0;

function advisedAt(method: Method, stage: number, position: Position): Plan[] {
  if (stage === method.stages.length) {
    return [planOf({ stage, piece: 0, home: 0, step: NO_STEP, aims: [] })];
  }
  if (isByEye(method, stage)) return [gatheringPlan(method, position)];
  const plans = plansByRule(method, stage, position);
  return plans.length > 0 ? plans : plansBySearch(method, stage, position);
}

function originAt(method: Method, real: Position, names: readonly number[]): Origin {
  const position = renamed(real, names);
  const stage = stageAt(method, position);
  return { names, position, stage, advised: advisedAt(method, stage, position), made: [] };
}

/** The likeliest first. */
export function originsAt({ toy, method }: Teaching, position: Position): Origin[] {
  const origin = originAt(method, position, namesFor({ toy, position }));
  const names = isByEye(method, origin.stage) ? [] : otherNames(toy, origin.names, origin.stage);
  return [origin, ...names.map((each) => originAt(method, position, each))];
}

/** The step that the moves since an origin are part of. */
export function planSince(method: Method, origin: Origin): Plan | undefined {
  const { position, stage, advised, made } = origin;
  if (isByEye(method, stage) || stage === method.stages.length || !isWithinOneStep(origin))
    return undefined;
  for (const plan of advised) {
    const left = leftOf(plan.step, made);
    if (left) return { ...plan, left };
  }
  return planBegunBy(method, stage, position, made);
}

export function isBehind({ stages }: Method, origin: Origin, other: Origin): boolean {
  if (origin.stage !== other.stage) return origin.stage < other.stage;
  const goal = stages.at(origin.stage);
  return !!goal && countHome(goal, origin.position) < countHome(goal, other.position);
}

export function moved({ names, position, stage, advised, made }: Origin, move: Move): Origin {
  const longer = [...made];
  addMove(longer, move);
  return { names, position, stage, advised, made: longer };
}
