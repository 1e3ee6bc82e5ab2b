/** Deals a lesson's tasks as exercises, and coaches them by the recipes that were taught. */
import { range } from '../../lists';
import { seededRandom, type Random } from '../../random';
import type { Advice } from '../advice';
import { adviceForStep, coachWith, describe, doneCoaching } from '../method/coach';
import type { Coaching, Mistake } from '../method/hints';
import {
  advanced,
  leftOf,
  mistakeIn,
  planByRecipe,
  planOf,
  plansWithShortcuts,
  strayed,
  type Plan,
} from '../method/recipes';
import { METHODS, slotsThatWait, stageAt } from '../method/stages';
import {
  BOTTOM_RIGHT,
  CLICKS,
  isOnWheel,
  MIDDLE,
  movesOfStep,
  repeated,
  simplified,
  slotAfter,
  sourcesOf,
  stepOf,
  TRICK,
  UPPER_SHARED,
  wayBetween,
  type Step,
} from '../method/steps';
import { applyMoves, movesForSteps, undoingOf, type Move, type Wheel } from '../moves';
import { BLANK, DISTINCT_SLOTS, GOAL, isTriangle, withPiece, type Position } from '../position';
import { randomPosition } from '../deal';
import { LESSONS, meetsGoal, type Exercise, type LessonId, type Task } from './lessons';

const METHOD = METHODS.classic;

/** The coaching of an exercise that is one step. */
const oneStep = (plan: Plan, made: readonly Move[] = []): Coaching => ({
  ...doneCoaching(1),
  ...describe(plan, made),
  stage: 0,
});

/** For an exercise that is about turns, and not about any piece. */
const NO_PIECE = { target: null, home: null, places: null, paths: [], letters: [] };

function coachTurn(solution: readonly Move[], moves: readonly Move[]): Coaching {
  const plan = planOf({ stage: 0, piece: 0, home: 0 }, stepOf(wayBetween(moves, solution)));
  return { ...oneStep(plan), ...NO_PIECE };
}

function coachCarry(position: Position, slot: number, home: number): Coaching {
  const [wheel, other] = isOnWheel(home, 'left')
    ? (['left', 'right'] as const)
    : (['right', 'left'] as const);
  const shared = isTriangle(slot) ? UPPER_SHARED : MIDDLE;
  const plan = planByRecipe({ stage: 0, piece: slot, home }, [
    { what: 'piece', slot, wheel: other, to: isOnWheel(slot, wheel) ? slot : shared },
    { what: 'piece', slot, wheel, to: home },
  ]);
  const dimmed = DISTINCT_SLOTS.filter((each) => each !== slot);
  return { ...oneStep(plan), piece: position[slot], letters: [], dimmed };
}

function coachTrick({ start, goal }: Exercise, step: Step, moves: readonly Move[]): Coaching {
  const home = step.trick.length === TRICK.length ? BOTTOM_RIGHT : MIDDLE;
  const piece = sourcesOf(step.trick)[home];
  let plan = planOf({ stage: 0, piece, home }, step);
  let isMistake = false;
  let mistake: Mistake | null = null;
  for (const [index, move] of moves.entries()) {
    const left = leftOf(step, simplified(moves.slice(0, index + 1)));
    const next = advanced(plan, move) ?? (left ? { ...plan, back: [], left } : strayed(plan, move));
    isMistake = next.back.length > plan.back.length;
    if (plan.back.length === 0) mistake = mistakeIn(plan, move);
    plan = next;
  }
  const position = applyMoves(start, moves);
  return {
    ...oneStep(plan, simplified(moves)),
    ...(step.setUp.length > 0 ? NO_PIECE : { piece: start[piece] }),
    isMistake,
    mistake: plan.back.length > 0 ? mistake : null,
    dimmed: DISTINCT_SLOTS.filter((slot) => !goal.includes(position[slot])),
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
  if (guide.kind === 'trick') {
    const step = stepOf([...(guide.setUp ?? [])], repeated(TRICK, guide.repeats));
    return coachTrick(exercise, step, moves);
  }
  const method = { ...METHOD, stages: METHOD.stages.slice(0, guide.stages) };
  const takesShortcuts = guide.toBeat !== undefined;
  return coachWith({ toy: 'classic', method, keepsToRule: true, takesShortcuts }, start, moves);
}

export function adviseExercise(exercise: Exercise, made: readonly Move[]): Advice {
  const { aid, guide } = exercise;
  const coaching = coachExercise(exercise, made);
  const toBeat = (guide.kind === 'method' && guide.toBeat) || Infinity;
  const isTooLong = coaching.phase === 'done' && simplified(made).length >= toBeat;
  const isMiss = aid === 'checked' ? coaching.isMistake : aid === 'none' && isTooLong;
  return { ...adviceForStep(coaching, made), isMiss };
}

/** The moves that the coach advises, from the start to the goal. */
export function solutionOf(exercise: Exercise): Move[] {
  const moves: Move[] = [];
  for (;;) {
    const { next, left } = coachExercise(exercise, moves);
    if (!next) return moves;
    moves.push(...movesOfStep(left));
  }
}

/** An exercise in the method that takes fewer moves teaches nothing. */
const FEWEST_MOVES = 5;

/** A shortcut that saves fewer moves would not be worth looking for. */
const FEWEST_SAVED = 4;

/** The goal, blank but for the pieces of this many stages. */
function goalAfter(stages: number): Position {
  if (stages === METHOD.stages.length) return GOAL;
  const blanks = slotsThatWait(METHOD, stages - 1, GOAL);
  return blanks.reduce((goal, slot) => withPiece(goal, slot, BLANK), GOAL);
}

/** A fair shuffle of all but the pieces of this many stages, which are home. */
function shuffleAfter(stages: number, random: Random): Position {
  let position = randomPosition(random);
  for (const { piece, homes } of METHOD.stages.slice(0, stages)) {
    for (const home of homes) {
      const from = position.findIndex((each, slot) => each === piece && GOAL[slot] !== piece);
      if (position[home] === piece) continue;
      position = withPiece(withPiece(position, from, position[home]), home, piece);
    }
  }
  return position;
}

type TaskOf<Kind> = Extract<Task, { kind: Kind }>;

const randomTurn = (wheel: Wheel, random: Random): Move[] =>
  movesForSteps(wheel, CLICKS[random(CLICKS.length)]);

function dealTurn({ wheels }: TaskOf<'turn'>, random: Random): Exercise {
  const moves = wheels.flatMap((wheel) => randomTurn(wheel, random));
  const solution = simplified(undoingOf(moves));
  return { start: applyMoves(GOAL, moves), goal: GOAL, guide: { kind: 'turn', solution } };
}

function dealCarry({ piece, from, home }: TaskOf<'carry'>, random: Random): Exercise | null {
  const start = randomPosition(random);
  const slot = from.find((each) => start[each] === piece);
  // With a twin on the home's wheel, nothing would have to be carried across.
  if (slot === undefined || start.some((each, at) => each === piece && !from.includes(at))) {
    return null;
  }
  const goal = GOAL.map((_, at) => (at === home ? piece : BLANK));
  return { start, goal, guide: { kind: 'carry', slot, home } };
}

function dealTrick({ repeats, stages, turns = 0 }: TaskOf<'trick'>, random: Random): Exercise {
  // The last turn is the right wheel's, so that it cannot run together with the trick's first click.
  const setUp = range(turns).flatMap((turn) =>
    randomTurn((turns - turn) % 2 === 1 ? 'right' : 'left', random),
  );
  const step = stepOf(setUp, repeated(TRICK, repeats));
  return {
    start: applyMoves(shuffleAfter(stages, random), undoingOf(movesOfStep(step))),
    goal: goalAfter(stages),
    guide: { kind: 'trick', repeats, setUp },
  };
}

/** Null unless the best first step is that shortcut, and it is clearly quicker. */
function withShortcut(plain: Exercise, { first, last, shortcut }: TaskOf<'method'>) {
  const [{ step, mirror }] = plansWithShortcuts(METHOD, first, plain.start);
  const isPair = stageAt(METHOD, applyMoves(plain.start, step.setUp)) === first + 1;
  const isWanted =
    shortcut === 'pair'
      ? step.trick.length === 0 && isPair
      : mirror?.upsideDown === (shortcut === 'upsideDown') && mirror.upsideDown !== mirror.sideways;
  if (!isWanted) return null;
  const toBeat = simplified(solutionOf(plain)).length;
  const exercise: Exercise = { ...plain, guide: { kind: 'method', stages: last + 1, toBeat } };
  return solutionOf(exercise).length + FEWEST_SAVED <= toBeat ? exercise : null;
}

function dealMethod(task: TaskOf<'method'>, random: Random): Exercise | null {
  const { first, last, from, home } = task;
  const start = shuffleAfter(first, random);
  const { piece } = METHOD.stages[first];
  const strays = DISTINCT_SLOTS.filter((slot) => start[slot] === piece && GOAL[slot] !== piece);
  if (stageAt(METHOD, start) !== first) return null;
  if (from && (strays.length > 1 || !from.includes(strays[0]))) return null;
  if (home !== undefined && start[home] === piece) return null;
  const guide = { kind: 'method', stages: last + 1 } as const;
  const exercise = { start, goal: goalAfter(last + 1), guide };
  if (task.shortcut) return withShortcut(exercise, task);
  // The line of triangles is to be built from its beginning.
  if (first === 0 && coachExercise(exercise, []).placed > 1) return null;
  return solutionOf(exercise).length < FEWEST_MOVES ? null : exercise;
}

/** Null if the shuffle did not suit the task. */
function tryToDeal(task: Task, random: Random): Exercise | null {
  if (task.kind === 'turn') return dealTurn(task, random);
  if (task.kind === 'carry') return dealCarry(task, random);
  return task.kind === 'trick' ? dealTrick(task, random) : dealMethod(task, random);
}

function deal(task: Task, seed: string): Exercise {
  const random = seededRandom(seed);
  for (;;) {
    const exercise = tryToDeal(task, random);
    if (exercise && !meetsGoal(exercise, exercise.start)) return { ...exercise, aid: task.aid };
  }
}

export const dealExercise = (lesson: LessonId, index: number, seed: string): Exercise =>
  deal(LESSONS[lesson].exercises[index], `${lesson} ${index} ${seed}`);

/** Always the same. The coach explains each of its moves as it would a player's. */
export function demonstrationOf(lesson: LessonId): { exercise: Exercise; moves: Move[] } {
  const exercise = deal(LESSONS[lesson].demonstration, lesson);
  return { exercise, moves: solutionOf(exercise) };
}
