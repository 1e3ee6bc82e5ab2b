/** Deals a lesson's tasks as exercises, and coaches them by the recipes that were taught. */
import { seededRandom, type Random } from '../../random';
import { coachWith, describe, doneCoaching } from '../method/coach';
import type { Coaching } from '../method/hints';
import { advanced, planOf, strayed, turnsFor, type Plan } from '../method/recipes';
import { METHODS, slotsThatWait, stageAt } from '../method/stages';
import {
  BOTTOM_RIGHT,
  CLICKS,
  isOnWheel,
  MIDDLE,
  repeated,
  simplified,
  slotAfter,
  sourcesOf,
  stepOf,
  TRICK,
  undoingOf,
  UPPER_SHARED,
  wayBetween,
} from '../method/steps';
import { applyMoves, movesForSteps, type Move } from '../moves';
import { BLANK, DISTINCT_SLOTS, GOAL, isTriangle, withPiece, type Position } from '../position';
import { randomPosition } from '../deal';
import { LESSONS, meetsGoal, type Exercise, type LessonId, type Task } from './lessons';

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
    isMistake: false,
    piece: position[slot],
    dimmed: DISTINCT_SLOTS.filter((each) => each !== slot),
  };
}

function coachTrick({ start, goal }: Exercise, repeats: number, moves: readonly Move[]): Coaching {
  const step = stepOf([], repeated(TRICK, repeats));
  const home = repeats === 1 ? BOTTOM_RIGHT : MIDDLE;
  const piece = sourcesOf(step.trick)[home];
  let plan: Plan = planOf({ stage: 0, piece, home, step, aims: [] });
  let isMistake = false;
  for (const move of moves) {
    const onward = advanced(plan, move);
    isMistake = !onward;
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
    isMistake,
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

const METHOD = METHODS.classic;

/** An exercise in the method that takes fewer moves teaches nothing. */
const FEWEST_MOVES = 5;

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

function dealTurn({ wheels }: TaskOf<'turn'>, random: Random): Exercise {
  const moves = wheels.flatMap((wheel) => movesForSteps(wheel, CLICKS[random(CLICKS.length)]));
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

function dealTrick({ repeats, stages }: TaskOf<'trick'>, random: Random): Exercise {
  return {
    start: applyMoves(shuffleAfter(stages, random), undoingOf(repeated(TRICK, repeats))),
    goal: goalAfter(stages),
    guide: { kind: 'trick', repeats },
  };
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
    if (exercise && !meetsGoal(exercise, exercise.start)) return exercise;
  }
}

export const dealExercise = (lesson: LessonId, index: number, seed: string): Exercise =>
  deal(LESSONS[lesson].exercises[index], `${lesson} ${index} ${seed}`);

/** Always the same. The coach explains each of its moves as it would a player's. */
export function demonstrationOf(lesson: LessonId): { exercise: Exercise; moves: Move[] } {
  const exercise = deal(LESSONS[lesson].demonstration, lesson);
  return { exercise, moves: solutionOf(exercise) };
}
