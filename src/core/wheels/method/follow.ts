/** Reads a game move by move, to find which step the player is making, taught or not. */
import { cached, startsWith } from '../../lists';
import { applyMove, applyMoves, type Move } from '../moves';
import { DISTINCT_SLOTS, type Position } from '../position';
import { keyOf } from '../solver/keys';
import type { Toy } from '../toys';
import type { Mistake } from './hints';
import {
  advanced,
  gatheringPlan,
  leftOf,
  mistakeIn,
  movesLeft,
  planOf,
  plansByRecipe,
  plansWithShortcuts,
  shortestFirst,
  strayed,
  type Plan,
} from './recipes';
import { allSteps, bestSteps, rearranged, SET_UP_TURNS, type StepEffect } from './solve';
import {
  countHome,
  namesFor,
  otherNames,
  placesMore,
  renamed,
  stageAt,
  type Method,
  type StageGoal,
} from './stages';
import { addMove, stepOf, TRICK, withoutLastTurn } from './steps';

const stepsByRepeats = new Map<number, StepEffect[]>();

const hasTaughtTrick = ({ step }: StepEffect): boolean => startsWith(step.trick, TRICK);

/** Those with the taught form of the trick come first, and then the shorter. */
export const stepsOf = ({ repeats }: StageGoal): StepEffect[] =>
  cached(stepsByRepeats, repeats, () => {
    // The taught rule for a triangle can take one turn more than the shortest set-ups do.
    const steps = allSteps(repeats, SET_UP_TURNS + (repeats === 1 ? 1 : 0));
    return steps.toSorted((a, b) => Number(hasTaughtTrick(b)) - Number(hasTaughtTrick(a)));
  });

function planWith(method: Method, stage: number, position: Position, effect: StepEffect): Plan {
  const { piece, homes } = method.stages[stage];
  const { step, sources } = effect;
  const isFilled = (slot: number) => position[sources[slot]] === piece && position[slot] !== piece;
  const home = homes.find(isFilled) ?? DISTINCT_SLOTS.findIndex(isFilled);
  return planOf({ stage, piece: sources[home], home }, step);
}

/** A step that puts another piece home, for a case that the taught rule does not cover. */
function plansBySearch(method: Method, stage: number, position: Position): Plan[] {
  const effect = stepsOf(method.stages[stage]).find(({ sources }) =>
    placesMore(method, stage, position, rearranged(position, sources)),
  );
  return effect ? [planWith(method, stage, position, effect)] : [];
}

/** Whether the step puts a piece home, or leaves fewer tricks to make. */
function isUseful(method: Method, { stage, position }: Origin, { sources }: StepEffect): boolean {
  const after = rearranged(position, sources);
  if (stageAt(method, after) < stage) return false;
  return (
    placesMore(method, stage, position, after) ||
    bestSteps(method, stage, after).length < bestSteps(method, stage, position).length
  );
}

/**
 * The useful steps that the moves since the origin begin, the likeliest first, with what is left of
 * them. There are thousands of steps, so only those that fit the moves are tried on the position.
 */
function searchPlansBegun(method: Method, origin: Origin): Plan[] {
  const { stage, position, made } = origin;
  const steps = stepsOf(method.stages[stage]);
  function plansAlong(effect: StepEffect): Plan[] {
    const left = isUseful(method, origin, effect) && leftOf(effect.step, made);
    return left ? [{ ...planWith(method, stage, position, effect), left }] : [];
  }
  const firstWithSetUp = (start: readonly Move[]) =>
    steps.find((effect) => startsWith(effect.step.setUp, start) && plansAlong(effect).length > 0);

  const near = steps.filter(({ opening }) => startsWith(made, opening)).flatMap(plansAlong);
  const inTrick = near.filter(({ left }) => left.setUp.length === 0);
  if (inTrick.length > 0) return shortestFirst(inTrick);
  const inSetUp = firstWithSetUp(made) ?? firstWithSetUp(withoutLastTurn(made));
  return inSetUp ? plansAlong(inSetUp) : [];
}

/** Enough for the moves of several games that leave the taught steps. */
const KEPT_SEARCHES = 2000;

const plansBegun = new Map<string, Plan[]>();

/** Each answer reads the game from its start, so the same searches come again and again. */
function planBegun(method: Method, origin: Origin): Plan | undefined {
  if (plansBegun.size > KEPT_SEARCHES) plansBegun.clear();
  // The position's pieces tell the method, and their places tell the stage.
  const key = `${keyOf(origin.position)} ${origin.made.join('')}`;
  return cached(plansBegun, key, () => searchPlansBegun(method, origin)).at(0);
}

export interface Teaching {
  readonly toy: Toy;
  readonly method: Method;
  /** Whether the advice keeps to the taught rule until another trick is well under way. */
  readonly keepsToRule: boolean;
  readonly takesShortcuts?: boolean;
}

/** The position from which a step began. */
interface Origin {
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

const isWithinOneStep = ({ made }: Origin): boolean => made.length <= LONGEST_STEP;

const isByEye = ({ stages }: Method, stage: number): boolean => stages[stage]?.repeats === 0;

function advisedAt(
  { method, takesShortcuts }: Teaching,
  stage: number,
  position: Position,
): Plan[] {
  if (stage === method.stages.length) {
    return [planOf({ stage, piece: 0, home: 0 }, stepOf([]))];
  }
  if (isByEye(method, stage)) return [gatheringPlan(method, position)];
  const plans = (takesShortcuts ? plansWithShortcuts : plansByRecipe)(method, stage, position);
  return plans.length > 0 ? plans : plansBySearch(method, stage, position);
}

function originAt(teaching: Teaching, real: Position, names: readonly number[]): Origin {
  const position = renamed(real, names);
  const stage = stageAt(teaching.method, position);
  return { names, position, stage, advised: advisedAt(teaching, stage, position), made: [] };
}

/** The likeliest first. */
function originsAt(teaching: Teaching, position: Position): Origin[] {
  const { toy, method } = teaching;
  const origin = originAt(teaching, position, namesFor({ toy, position }));
  const names = isByEye(method, origin.stage) ? [] : otherNames(toy, origin.names, origin.stage);
  return [origin, ...names.map((each) => originAt(teaching, position, each))];
}

/** The step that the moves since an origin are part of. */
function planSince(method: Method, origin: Origin): Plan | undefined {
  const { stage, advised, made } = origin;
  if (isByEye(method, stage) || stage === method.stages.length || !isWithinOneStep(origin))
    return undefined;
  for (const plan of advised) {
    const left = leftOf(plan.step, made);
    if (left) return { ...plan, left };
  }
  return planBegun(method, origin);
}

function isBehind({ stages }: Method, origin: Origin, other: Origin): boolean {
  if (origin.stage !== other.stage) return origin.stage < other.stage;
  const goal = stages.at(origin.stage);
  return !!goal && countHome(goal, origin.position) < countHome(goal, other.position);
}

function moved({ names, position, stage, advised, made }: Origin, move: Move): Origin {
  const longer = [...made];
  addMove(longer, move);
  return { names, position, stage, advised, made: longer };
}

export interface Following {
  readonly position: Position;
  readonly origin: Origin;
  /**
   * Other readings of the game, the latest first. A step can begin wherever the finished pieces are
   * in place, even in passing; and an Avenger's colours can go in another order.
   */
  readonly others: readonly Origin[];
  readonly plan: Plan;
  readonly isMistake: boolean;
  /** What was wrong with the move that last left a plan. */
  readonly mistake?: Mistake;
}

/** Older readings than this many are forgotten. */
const MAX_ORIGINS = 8;

function begin(teaching: Teaching, position: Position, earlier: readonly Origin[] = []): Following {
  const [origin, ...others] = [...originsAt(teaching, position), ...earlier].slice(0, MAX_ORIGINS);
  return { position, origin, others, plan: origin.advised[0], isMistake: false };
}

/** One move could be the start of anything, so two are the first sign of a trick. */
const isUnderWay = ({ step, left }: Plan): boolean => step.trick.length - left.trick.length >= 2;

/** Whether starting afresh gets as far as the origin in fewer moves than going back takes. */
function isQuickerAfresh(teaching: Teaching, { position, origin, plan }: Following): boolean {
  let fresh = begin(teaching, position);
  for (let moves = 0; isBehind(teaching.method, fresh.origin, origin);) {
    const step = movesLeft(fresh.plan);
    moves += step.length;
    if (moves >= plan.back.length) return false;
    fresh = begin(teaching, applyMoves(fresh.position, step));
  }
  return true;
}

/** After a move that was not the plan's next. `state` has made the move, but its plan has not. */
function afterOtherMove(teaching: Teaching, state: Following, move: Move): Following {
  const { method } = teaching;
  const { position, origin, others, plan } = state;
  if (isByEye(method, origin.stage)) return begin(teaching, position);

  const found = planSince(method, origin);
  const isFree = !teaching.keepsToRule && !isUnderWay(plan);
  if (found && (isFree || found.aims.length > 0 || isUnderWay(found))) {
    return { ...state, plan: found };
  }
  for (const other of found ? [] : others) {
    const otherPlan = planSince(method, other);
    if (!otherPlan) continue;
    const rest = [origin, ...others.filter((each) => each !== other)];
    return { ...state, origin: other, others: rest, plan: otherPlan };
  }

  const mistake = plan.back.length === 0 ? mistakeIn(plan, move) : state.mistake;
  const astray = { ...state, mistake, plan: strayed(plan, move) };
  if (found || astray.plan.back.length < plan.back.length) return astray;
  return {
    ...(isQuickerAfresh(teaching, astray) ? begin(teaching, position) : astray),
    isMistake: true,
    mistake,
  };
}

/** Someone who is undoing a set-up should finish, even if the stage happens to be done before. */
const isUndoing = ({ step, back, left }: Plan): boolean =>
  step.trick.length > 0 && back.length + left.trick.length === 0;

function afterMove(teaching: Teaching, before: Following, move: Move): Following {
  const { toy, method } = teaching;
  const position = applyMove(before.position, move);
  const plan = advanced(before.plan, move);
  const state = {
    position,
    origin: moved(before.origin, move),
    others: before.others.map((other) => moved(other, move)).filter(isWithinOneStep),
    plan: plan ?? before.plan,
    isMistake: false,
    mistake: before.mistake,
  };
  const after = plan ? state : afterOtherMove(teaching, state, move);
  const { origin, others } = after;

  const stage = stageAt(method, renamed(position, namesFor({ toy, position })));
  const isAhead =
    stage > after.plan.stage && (stage === method.stages.length || !isUndoing(after.plan));
  if (isAhead || movesLeft(after.plan).length === 0) {
    return begin(teaching, position, [origin, ...others]);
  }
  if (stage < origin.stage || isByEye(method, stage) || origin.made.length === 0) return after;
  const passed = originsAt(teaching, position).filter((each) => !isBehind(method, each, origin));
  return { ...after, others: [...passed, ...others].slice(0, MAX_ORIGINS) };
}

/** The reading at the start, and then after each move. */
export function follow(teaching: Teaching, start: Position, moves: readonly Move[]): Following[] {
  const states = [begin(teaching, start)];
  for (const [index, move] of moves.entries())
    states.push(afterMove(teaching, states[index], move));
  return states;
}
