/** The advice for a game by the method. */
import { sameItems } from '../../lists';
import type { Work } from '../../work';
import type { Advice } from '../advice';
import { pathsOf } from '../effect';
import { applyMoves, turnsOf, undoingOf, type Move } from '../moves';
import { isTriangle, type Position } from '../position';
import type { Toy, Wheels } from '../toys';
import { follow, stepsOf, type Following, type Teaching } from './follow';
import type { AimedTurn, Coaching, Phase, Split } from './hints';
import { mirroredSlot, type Plan } from './recipes';
import { bestSteps, solveByMethod } from './solve';
import { countHome, METHODS, renamed, slotsThatWait, type Method } from './stages';
import { LETTERS, movesOf, movesOfStep, slotAfter, stepOf, TRICK } from './steps';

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
  const { piece, home, step, back, left, mirror } = plan;
  const phase = phaseOf(plan);
  const places = { from: slotAfter(piece, step.setUp), to: slotAfter(home, step.setUp) };
  const homeNow = { 'set-up': slotAfter(home, made), trick: places.to };
  const hasPieceShape = (slot: number) => isTriangle(slot) === isTriangle(piece);
  const turn = [back, left.setUp, left.trick, left.undo].flatMap((part) => turnsOf(part)).at(0);
  return {
    phase,
    home,
    target: {
      from: slotAfter(piece, made),
      to: phase === 'set-up' || phase === 'trick' ? homeNow[phase] : home,
    },
    places: phase === 'by-eye' ? null : places,
    paths: pathsOf(step.trick).filter(({ from }) => hasPieceShape(from)),
    letters: LETTERS.filter(({ slot }) => hasPieceShape(slot)).map(({ slot, letter }) => ({
      slot: mirroredSlot(slot, mirror),
      letter,
    })),
    turns: turnsLeft(plan, made),
    back,
    left,
    next: turn?.move ?? null,
    turn: turn ?? null,
    step,
  };
}

export const doneCoaching = (stages: number): Coaching => ({
  stage: stages,
  stages,
  placed: 0,
  phase: 'done',
  isMistake: false,
  mistake: null,
  dimmed: [],
  breaks: [],
  recipe: null,
  letters: [],
  piece: null,
  target: null,
  home: null,
  places: null,
  paths: [],
  turns: [],
  back: [],
  left: stepOf([]),
  next: null,
  turn: null,
  step: stepOf([]),
});

function breaksOf(states: readonly Following[]): number[] {
  const breaks = states.flatMap(({ origin, plan: { step, left, back } }, count) => {
    if (step.trick.length === 0 || back.length > 0) return [];
    if (origin.made.length === 0) return [count];
    const made = step.trick.length - left.trick.length;
    if (made === 0 || left.undo.length < step.undo.length) return [];
    // A form of the trick other than the expected one is recognised only after it has begun.
    const start = made <= TRICK.length / 2 ? [count - made] : [];
    return left.trick.length === 0 ? [count] : start;
  });
  return [...new Set(breaks)].sort((a, b) => a - b);
}

function coachingOf(method: Method, states: readonly Following[]): Coaching {
  const { stages } = method;
  const { position, origin, plan, isMistake, mistake = null } = states[states.length - 1];
  const done = { ...doneCoaching(stages.length), breaks: breaksOf(states) };
  const errors = { isMistake, mistake: isMistake || plan.back.length > 0 ? mistake : null };
  const described = describe(plan, origin.made);
  if (plan.stage === stages.length) {
    // Moves made after the end only need taking back.
    const { back, next, turn } = described;
    if (!next) return done;
    return { ...done, ...errors, stage: stages.length - 1, phase: 'undo', back, next, turn };
  }
  const goal = stages[plan.stage];
  const { piece, homes, repeats } = goal;
  const earlier = stages.slice(0, plan.stage).flatMap((each) => each.homes).length;
  // A set-up of the player's own leaves the taught recipe on show.
  const { recipe: aims, step } = plan.recipe.length > 0 ? plan : origin.advised[0];
  return {
    ...done,
    ...described,
    ...errors,
    stage: plan.stage,
    placed: earlier + (repeats === 0 ? homes.indexOf(plan.home) : countHome(goal, origin.position)),
    dimmed: slotsThatWait(method, plan.stage, renamed(position, origin.names)),
    piece: origin.names.indexOf(piece),
    recipe: { aims, trick: step.trick },
  };
}

export const coachWith = (teaching: Teaching, start: Position, moves: readonly Move[]): Coaching =>
  coachingOf(teaching.method, follow(teaching, start, moves));

const gameTeaching = (toy: Toy): Teaching => ({ toy, method: METHODS[toy], keepsToRule: false });

/** The method's advice for a game. It depends on nothing else, so it survives undo and reloading. */
export const coach = (toy: Toy, start: Position, moves: readonly Move[]): Coaching =>
  coachWith(gameTeaching(toy), start, moves);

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

/** The stages on which a finished game spent any move. */
export function* splitsOf({ toy, position }: Wheels, moves: readonly Move[]): Work<Split[]> {
  const before = follow(gameTeaching(toy), position, moves).slice(0, -1);
  const splits: Split[] = [];
  const lastByEye = METHODS[toy].stages.findLastIndex(({ repeats }) => repeats === 0);
  for (const [stage, { piece, repeats }] of METHODS[toy].stages.entries()) {
    const spent = before.flatMap(({ plan }, index) =>
      Math.max(plan.stage, lastByEye) === stage ? [index] : [],
    );
    if (spent.length === 0) continue;
    const begun = before[spent[0]];
    const stages = yield* solveByMethod({ toy, position: begun.position });
    const own = movesOf(stages.slice(0, stage + 1)).length;
    const { names } = before[spent[spent.length - 1]].origin;
    splits.push({ piece: repeats === 0 ? null : names.indexOf(piece), spent, own });
  }
  return splits;
}

export function* adviseByMethod({ toy, position }: Wheels, made: readonly Move[]): Work<Advice> {
  yield* warmUpMethod(toy);
  const coaching = coach(toy, position, made);
  if (coaching.phase === 'done') {
    return adviceForStep({ ...coaching, splits: yield* splitsOf({ toy, position }, made) }, made);
  }
  const advice = adviceForStep(coaching, made);
  const step = advice.rest ?? [];
  const later = yield* solveByMethod({ toy, position: applyMoves(position, [...made, ...step]) });
  return { ...advice, rest: [...step, ...movesOf(later)] };
}
