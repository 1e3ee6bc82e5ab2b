/** The advice for a game by the method. */
import { sameItems } from '../../lists';
import type { Work } from '../../work';
import type { Advice } from '../advice';
import { applyMoves, turnsOf, type Move } from '../moves';
import { DISTINCT_SLOTS, isTriangle, type Position } from '../position';
import type { Toy, Wheels } from '../toys';
import { follow, stepsOf, type Teaching } from './follow';
import type { AimedTurn, Coaching, Phase, SlotPath } from './hints';
import { movesLeft, type Plan } from './recipes';
import { bestSteps, solveByMethod } from './solve';
import { countHome, METHODS, renamed, slotsThatWait } from './stages';
import { movesOf, movesOfStep, slotAfter, undoingOf } from './steps';

export const pathsOf = (moves: readonly Move[]): SlotPath[] =>
  DISTINCT_SLOTS.map((from) => ({ from, to: slotAfter(from, moves) })).filter(
    ({ from, to }) => from !== to,
  );

function phaseOf({ step, left }: Plan): Phase {
  if (step.trick.length === 0) return 'by-eye';
  if (left.setUp.length > 0) return 'set-up';
  return left.trick.length > 0 ? 'trick' : 'undo';
}

function turnsLeft({ aims, back, left }: Plan, made: readonly Move[]): AimedTurn[] {
  if (aims.length === 0) return [];
  const turns = turnsOf(left.setUp);
  return turns.map(({ from, clicks }, index) => {
    const { what, slot, to } = aims[aims.length - turns.length + index];
    const before = [...made, ...back, ...left.setUp.slice(0, from)];
    return {
      what,
      from: slotAfter(slot, before),
      to,
      moves: left.setUp.slice(from, from + clicks),
    };
  });
}

/** The part of the coaching that follows from the plan, after these moves of its step. */
export function describe(plan: Plan, made: readonly Move[]) {
  const { piece, home, step, back, left } = plan;
  const phase = phaseOf(plan);
  const places = { from: slotAfter(piece, step.setUp), to: slotAfter(home, step.setUp) };
  const homeNow = { 'set-up': slotAfter(home, made), trick: places.to };
  return {
    phase,
    home,
    target: {
      from: slotAfter(piece, made),
      to: phase === 'set-up' || phase === 'trick' ? homeNow[phase] : home,
    },
    places: phase === 'by-eye' ? null : places,
    paths: pathsOf(step.trick),
    turns: turnsLeft(plan, made),
    back,
    left,
    next: movesLeft(plan).at(0) ?? null,
    step,
  };
}

export const doneCoaching = (stages: number): Coaching => ({
  stage: stages,
  stages,
  placed: 0,
  phase: 'done',
  isMistake: false,
  dimmed: [],
  piece: null,
  target: null,
  home: null,
  places: null,
  paths: [],
  turns: [],
  back: [],
  left: { setUp: [], trick: [], undo: [] },
  next: null,
  step: { setUp: [], trick: [], undo: [] },
});

export function coachWith(teaching: Teaching, start: Position, moves: readonly Move[]): Coaching {
  const { method } = teaching;
  const { position, origin, plan, isMistake } = follow(teaching, start, moves);
  const done = doneCoaching(method.stages.length);
  if (plan.stage === done.stages) {
    // Moves made after the end only need taking back.
    const [next] = movesLeft(plan);
    return next
      ? { ...done, stage: done.stages - 1, phase: 'undo', isMistake, back: plan.back, next }
      : done;
  }
  const goal = method.stages[plan.stage];
  const { piece, homes, repeats } = goal;
  const earlier = method.stages.slice(0, plan.stage).flatMap((each) => each.homes).length;
  const described = describe(plan, origin.made);
  return {
    ...described,
    stage: plan.stage,
    stages: done.stages,
    placed: earlier + (repeats === 0 ? homes.indexOf(plan.home) : countHome(goal, origin.position)),
    isMistake,
    dimmed: slotsThatWait(method, plan.stage, renamed(position, origin.names)),
    piece: origin.names.indexOf(piece),
    paths: described.paths.filter(({ from }) => isTriangle(from) === isTriangle(piece)),
  };
}

/** The method's advice for a game. It depends on nothing else, so it survives undo and reloading. */
export const coach = (toy: Toy, start: Position, moves: readonly Move[]): Coaching =>
  coachWith({ toy, method: METHODS[toy], keepsToRule: false }, start, moves);

/** Builds the toy's tables ahead of need. */
export function* warmUpMethod(toy: Toy): Work<void> {
  const method = METHODS[toy];
  for (const [stage, goal] of method.stages.entries()) {
    if (goal.repeats > 0) {
      bestSteps(method, stage, method.goal);
      stepsOf(goal);
    }
    yield (stage + 1) / method.stages.length;
  }
}

/** Its moves go only to the end of the step that is under way. */
export function adviceForStep(coaching: Coaching, made: readonly Move[]): Advice {
  const { isMistake, back, left, placed } = coaching;
  // One drag may go wrong by several clicks, which are taken back together.
  const astray = sameItems(undoingOf(back), made.slice(-back.length)) ? back.length : 1;
  return {
    rest: [...back, ...movesOfStep(left)],
    exact: false,
    backTo: isMistake ? made.length - astray : null,
    step: placed,
    coaching,
  };
}

export function* adviseByMethod({ toy, position }: Wheels, made: readonly Move[]): Work<Advice> {
  yield* warmUpMethod(toy);
  const advice = adviceForStep(coach(toy, position, made), made);
  const step = advice.rest ?? [];
  const later = yield* solveByMethod({ toy, position: applyMoves(position, [...made, ...step]) });
  return { ...advice, rest: [...step, ...movesOf(later)] };
}
