/** Reads a game move by move, to find the step that the player is making. */
import { applyMove, applyMoves, type Move } from '../moves';
import type { Position } from '../position';
import { namesFor, renamed } from './avenger';
import { stageAt } from './goals';
import { isBehind, isByEye, isWithinOneStep, moved, originsAt, planSince } from './origins';
import type { Teaching, Origin } from './origins';
import { advanced, movesLeft, strayed, type Plan } from './plan';

export interface Following {
  readonly position: Position;
  readonly origin: Origin;
  /**
   * Other readings of the game, the latest first. A step can begin wherever the finished pieces are
   * in place, even in passing; and an Avenger's colours can go in another order.
   */
  readonly others: readonly Origin[];
  readonly plan: Plan;
  readonly slip: boolean;
}

/** Older readings than this many are forgotten. */
const MAX_ORIGINS = 8;

function begin(teaching: Teaching, position: Position, earlier: readonly Origin[] = []): Following {
  const [origin, ...others] = [...originsAt(teaching, position), ...earlier].slice(0, MAX_ORIGINS);
  return { position, origin, others, plan: origin.advised[0], slip: false };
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

  const astray = { ...state, plan: strayed(plan, move) };
  if (found || astray.plan.back.length < plan.back.length) return astray;
  return {
    ...(isQuickerAfresh(teaching, astray) ? begin(teaching, position) : astray),
    slip: true,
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
    slip: false,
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

export const follow = (teaching: Teaching, start: Position, moves: readonly Move[]): Following =>
  moves.reduce((state, move) => afterMove(teaching, state, move), begin(teaching, start));
