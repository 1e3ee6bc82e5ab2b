/** One step that a player is making, and how far they have got. */
import { sameItems } from '../../lists';
import { inverse, wheelOf, type Move, type Wheel } from '../moves';
import {
  addMove,
  simplified,
  slotAfter,
  turnBetween,
  wayBetween,
  withoutLastTurn,
} from './sequences';
import { movesOfStep, type Step } from './stages';

/** The purpose of one turn. Slots are as they were before the step. */
export interface Aim {
  /** `home` is the piece that lies in the home, and `row` the last of the triangles gathered so far. */
  readonly what: 'piece' | 'home' | 'row';
  readonly slot: number;
  readonly wheel: Wheel;
  readonly to: number;
}

export interface Plan {
  readonly stage: number;
  /** The slot of the piece to move, and the slot that it is to reach. */
  readonly piece: number;
  readonly home: number;
  readonly step: Step;
  /** One for each turn of the set-up; none if it does not follow the taught rule. */
  readonly aims: readonly Aim[];
  /** The moves that lead back to the step after a slip. */
  readonly back: Move[];
  /** What is left of the step after those. */
  readonly left: Step;
}

export function planOf({ stage, piece, home, step, aims }: Omit<Plan, 'back' | 'left'>): Plan {
  return { stage, piece, home, step, aims, back: [], left: step };
}

/** The moves that meet these aims in order, and those of the aims that needed any. */
export function turnsFor(wanted: readonly Aim[]): { moves: Move[]; aims: Aim[] } {
  const moves: Move[] = [];
  const aims: Aim[] = [];
  for (const aim of wanted) {
    const turn = turnBetween(aim.wheel, slotAfter(aim.slot, moves), aim.to);
    if (turn.length > 0) aims.push(aim);
    moves.push(...turn);
  }
  return { moves, aims };
}

export const movesLeft = ({ back, left }: Plan): Move[] => [...back, ...movesOfStep(left)];

export const shortestFirst = (plans: readonly Plan[]): Plan[] =>
  plans.toSorted((a, b) => movesLeft(a).length - movesLeft(b).length);

/** The plan after its next move; null if this is another. */
export function advanced(plan: Plan, move: Move): Plan | null {
  if (movesLeft(plan)[0] !== move) return null;
  if (plan.back.length > 0) return { ...plan, back: plan.back.slice(1) };
  const { left } = plan;
  const part = (['setUp', 'trick'] as const).find((each) => left[each].length > 0) ?? 'undo';
  return { ...plan, left: { ...left, [part]: left[part].slice(1) } };
}

/** The plan after a move that will have to be taken back. */
export const strayed = (plan: Plan, move: Move): Plan => ({
  ...plan,
  back: simplified([inverse(move), ...plan.back]),
});

/** A player may go round either way or overshoot, so the last turn made may have any size. */
function isWithinSetUp(setUp: readonly Move[], made: readonly Move[]): boolean {
  const before = withoutLastTurn(made);
  if (made.length === 0) return true;
  if (setUp.length <= before.length || !before.every((move, at) => move === setUp[at]))
    return false;
  return wheelOf(setUp[before.length]) === wheelOf(made[before.length]);
}

function leftAfterSetUp(step: Step, made: readonly Move[]): Step | null {
  const { setUp, trick, undo } = step;
  const whole = [...setUp];
  for (const [count, move] of [...trick, ...undo].entries()) {
    if (sameItems(made, whole)) {
      const undone = Math.max(0, count - trick.length);
      return { setUp: [], trick: trick.slice(count), undo: undo.slice(undone) };
    }
    addMove(whole, move);
  }
  // A half turn may be undone either way round.
  if (made.length > whole.length) return null;
  const rest = wayBetween(made, whole);
  const isOnWay = rest.length <= undo.length && made.length + rest.length === whole.length;
  return isOnWay ? { setUp: [], trick: [], undo: rest } : null;
}

/** What is left of a step after these simplified moves; null if they are not on its way. */
export function leftOf(step: Step, made: readonly Move[]): Step | null {
  if (!isWithinSetUp(step.setUp, made)) return leftAfterSetUp(step, made);
  const left = { ...step, setUp: wayBetween(made, step.setUp) };
  const isDirect = made.length + left.setUp.length === step.setUp.length;
  return isDirect ? left : (leftAfterSetUp(step, made) ?? left);
}
