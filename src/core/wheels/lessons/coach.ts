/** The coach of an exercise. It speaks as a game's does, and keeps to the rules that were taught. */
import { coachWith } from '../method/coach';
import type { Coaching } from '../method/coaching';
import { describe, doneCoaching } from '../method/describe';
import { METHODS } from '../method/goals';
import { advanced, planOf, strayed, turnsFor, type Plan } from '../method/plan';
import { isOnWheel, simplified, slotAfter, sourcesOf, wayBetween } from '../method/sequences';
import { BOTTOM_RIGHT, MIDDLE, UPPER_SHARED } from '../method/slots';
import { repeated, stepOf, TRICK } from '../method/tricks';
import { applyMoves, type Move } from '../moves';
import { DISTINCT_SLOTS, isTriangle, type Position } from '../position';
import { meetsGoal, type Exercise } from './exercise';

const byEye = (setUp: Move[]) => ({ setUp, trick: [], undo: [] });

function coachTurn(solution: readonly Move[], moves: readonly Move[]): Coaching {
  const left = byEye(wayBetween(moves, solution));
  const step = byEye([...solution]);
  return { ...doneCoaching(1), stage: 0, phase: 'by-eye', step, left, next: left.setUp[0] };
}

function coachCarry(position: Position, slot: number, home: number): Coaching {
  const [wheel, other] = isOnWheel(home, 'left')
    ? (['left', 'right'] as const)
    : (['right', 'left'] as const);
  const shared = isTriangle(slot) ? UPPER_SHARED : MIDDLE;
  const { moves, aims } = turnsFor([
    { what: 'piece', slot, wheel: other, to: isOnWheel(slot, wheel) ? slot : shared },
    { what: 'piece', slot, wheel, to: home },
  ]);
  return {
    ...describe(planOf({ stage: 0, piece: slot, home, aims, step: byEye(moves) }), []),
    stage: 0,
    stages: 1,
    placed: 0,
    slip: false,
    piece: position[slot],
    dimmed: DISTINCT_SLOTS.filter((each) => each !== slot),
  };
}

function coachTrick({ start, goal }: Exercise, repeats: number, moves: readonly Move[]): Coaching {
  const step = stepOf([], repeated(TRICK, repeats));
  const home = repeats === 1 ? BOTTOM_RIGHT : MIDDLE;
  const piece = sourcesOf(step.trick)[home];
  let plan: Plan = planOf({ stage: 0, piece, home, step, aims: [] });
  let slip = false;
  for (const move of moves) {
    const onward = advanced(plan, move);
    slip = !onward;
    plan = onward ?? strayed(plan, move);
  }
  const position = applyMoves(start, moves);
  const described = describe(plan, simplified(moves));
  const matters = (slot: number) => goal.includes(position[slot]);
  return {
    ...described,
    stage: 0,
    stages: 1,
    placed: 0,
    slip,
    piece: start[piece],
    dimmed: DISTINCT_SLOTS.filter((slot) => !matters(slot)),
    paths: described.paths.filter(({ from }) => isTriangle(from) === isTriangle(piece)),
  };
}

export function coachExercise(exercise: Exercise, moves: readonly Move[]): Coaching {
  const { start, goal, guide } = exercise;
  const position = applyMoves(start, moves);
  if (meetsGoal(exercise, position)) {
    const dimmed = DISTINCT_SLOTS.filter((slot) => goal[slot] !== position[slot]);
    return { ...doneCoaching(guide.kind === 'method' ? guide.stages : 1), dimmed };
  }
  if (guide.kind === 'turn') return coachTurn(guide.solution, moves);
  if (guide.kind === 'carry') return coachCarry(position, slotAfter(guide.slot, moves), guide.home);
  if (guide.kind === 'trick') return coachTrick(exercise, guide.repeats, moves);
  const method = { ...METHODS.classic, stages: METHODS.classic.stages.slice(0, guide.stages) };
  return coachWith({ toy: 'classic', method, keepsToRule: true }, start, moves);
}

/** The moves that the coach advises, from the start to the goal. */
export function solutionOf(exercise: Exercise): Move[] {
  const moves: Move[] = [];
  for (;;) {
    const { next } = coachExercise(exercise, moves);
    if (!next) return moves;
    moves.push(next);
  }
}
