/** Everything that the worker can be asked to do. The protocol's types are derived from this. */
import { advise as adviseYard } from '../core/courtyard/advice';
import { generateYard, type YardRecipe } from '../core/courtyard/generate';
import type { Exercise as YardExercise, LessonId as YardLessonId } from '../core/courtyard/lessons';
import { solveYard } from '../core/courtyard/solve';
import type { Stroke, Yard } from '../core/courtyard/yard';
import type { Puzzle } from '../core/input';
import { seededRandom } from '../core/random';
import type { Source } from '../core/text/decode';
import { advise as adviseWheels } from '../core/wheels/advice';
import { solveAll } from '../core/wheels/batch';
import { COMMON_DISTANCE, positionAtDistance, randomPosition } from '../core/wheels/deal';
import type { Exercise, LessonId } from '../core/wheels/lessons/lessons';
import { movesOf, type Stage } from '../core/wheels/method/steps';
import type { Move } from '../core/wheels/moves';
import type { Position } from '../core/wheels/position';
import type { Level } from '../core/wheels/frontiers';
import { createSolvers } from '../core/wheels/solver/solvers';
import type { Target, Toy, Wheels } from '../core/wheels/toys';
import type { Work } from '../core/work';
import type { CheckRequest } from './checking';
import type { LessonRequest } from './teaching';

/** A solution in digits, or null for a position that is not real. */
export type Digits = string | null;

/** Sends the next answer ahead of the job's end. */
export type Emit<Answer> = (answer: Answer) => void;

const solverOf = createSolvers();

/** A job too short to need pauses. It yields once, so a cancel already on its way is heard first. */
const singleStep = <Inputs extends unknown[], Result>(compute: (...inputs: Inputs) => Result) =>
  function* (...inputs: Inputs): Work<Result> {
    yield 0;
    return compute(...inputs);
  };

export interface WheelsSolution {
  readonly moves: readonly Move[];
  readonly shortest: readonly Move[];
  /** If the moves are the method's. */
  readonly stages?: readonly Stage[];
}

function* shortest(wheels: Wheels): Work<WheelsSolution> {
  const moves = yield* solverOf(wheels).shortest(wheels.position);
  return { moves, shortest: moves };
}

interface DealRequest {
  readonly toy: Toy;
  readonly seed: string;
  /** Null for a fair shuffle. */
  readonly distance: number | null;
}

function* dealWheels({ toy, seed, distance }: DealRequest, hardest?: readonly Position[]) {
  const [solver, random] = [solverOf({ toy }), seededRandom(seed)];
  const position =
    distance === null
      ? randomPosition(random, toy)
      : yield* positionAtDistance(solver, distance, random, hardest);
  return { start: { toy, position }, par: (yield* solver.shortest(position)).length };
}

const teaching = () => import('./teaching');

export const jobs = {
  async read({ source, expected }: { source: Source; expected: Puzzle }) {
    const { readInput } = await import('../core/input');
    return singleStep(readInput)(source, expected);
  },

  solveYard: singleStep(({ yard, colour }: { yard: Yard; colour: number | null }) => {
    const { plan: moves, ...answer } = solveYard(yard, colour);
    return { ...answer, moves, featured: colour ?? (answer.colour || yard.tiles[0]) };
  }),

  adviseYard: singleStep((request: { yard: Yard; made: readonly Stroke[] }) =>
    adviseYard(request.yard, request.made),
  ),

  generateYard: singleStep((recipe: YardRecipe) => generateYard(recipe)),

  solveWheels: shortest,

  async solveByMethod(wheels: Wheels) {
    const { solveByMethod } = await teaching();
    return (function* (): Work<WheelsSolution> {
      const stages = yield* solveByMethod(wheels);
      return { ...(yield* shortest(wheels)), stages, moves: movesOf(stages) };
    })();
  },

  solveList: (request: Target & { pieces: Uint8Array }, emit: Emit<Digits>) =>
    solveAll(solverOf(request), request.pieces, Infinity, emit),

  allShortest: (wheels: Wheels) => solverOf(wheels).allShortest(wheels.position),

  searchBothEnds: async (wheels: Wheels, emit: Emit<Level>) =>
    (await import('../core/wheels/frontiers')).searchBothEnds(wheels, emit),

  adviseWheels: ({ start, made }: { start: Wheels; made: readonly Move[] }) =>
    adviseWheels(solverOf(start), start.position, made),

  adviseByMethod: async ({ start, made }: { start: Wheels; made: readonly Move[] }) =>
    (await teaching()).adviseByMethod(start, made),

  dealYardLesson: async (request: LessonRequest<YardLessonId>) =>
    singleStep((await teaching()).dealYardLesson)(request),

  dealWheelsLesson: async (request: LessonRequest<LessonId>) =>
    singleStep((await teaching()).dealWheelsLesson)(request),

  adviseYardExercise: async (request: { exercise: YardExercise; made: readonly Stroke[] }) =>
    singleStep((await teaching()).adviseYardExercise)(request.exercise, request.made),

  adviseWheelsExercise: async (request: { exercise: Exercise; made: readonly Move[] }) =>
    singleStep((await teaching()).adviseWheelsExercise)(request.exercise, request.made),

  warmUp: (target: Target) => solverOf(target).warmUp(),

  dealWheels: (request: DealRequest) =>
    (request.distance ?? 0) > COMMON_DISTANCE
      ? import('../core/wheels/census').then(({ HARDEST }) => dealWheels(request, HARDEST))
      : dealWheels(request),

  samples: async ({ puzzle, seed }: { puzzle: Puzzle; seed: string }) =>
    (await import('./checking')).samples(solverOf({ toy: 'classic' }), puzzle, seed),

  check: async (request: CheckRequest) =>
    (await import('./checking')).check(solverOf({ toy: 'classic' }), request),
};
