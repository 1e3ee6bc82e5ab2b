/** Everything that the worker can be asked to do. The protocol's types are derived from this. */
import { advise } from '../core/courtyard/advice';
import { checkCourtyard, type CourtyardVerdict } from '../core/courtyard/check';
import { costsOf } from '../core/courtyard/costs';
import { explain } from '../core/courtyard/explain';
import { generateYard, type YardRecipe } from '../core/courtyard/generate';
import { courtyardSamples } from '../core/courtyard/samples';
import { solveYard } from '../core/courtyard/solve';
import type { Stroke, Yard } from '../core/courtyard/yard';
import { readInput, type Puzzle } from '../core/input';
import { seededRandom } from '../core/random';
import { decode, type Source } from '../core/text/decode';
import { attempt, type Problem, type Remark } from '../core/text/problem';
import { solveAll, type Batch } from '../core/wheels/batch';
import { checkWheels, type WheelsVerdict } from '../core/wheels/check';
import { positionAtDistance } from '../core/wheels/deal';
import { CONTEST_LIMIT, MAX_DISTANCE } from '../core/wheels/moves';

import type { Position } from '../core/wheels/position';
import { wheelsSamples } from '../core/wheels/samples';
import { randomPosition } from '../core/wheels/scramble';
import { Solver } from '../core/wheels/solver/solver';
import type { Work } from '../core/work';

/** A solution in digits, or null for a position that is not real. */
export type Digits = string | null;

/** Sends the next answer ahead of the job's end. */
export type Emit = (answer: Digits) => void;

export type Report =
  | { kind: 'refused'; file: 'input' | 'output'; problem: Problem }
  | { kind: 'courtyard'; yard: Yard; verdict: CourtyardVerdict; remarks: readonly Remark[] }
  | { kind: 'wheels'; batch: Batch; verdicts: WheelsVerdict[]; remarks: readonly Remark[] };

const solver = new Solver();

/** A job too short to need pauses. It yields once, so a cancel already on its way is heard first. */
const brief = <Request, Result>(compute: (request: Request) => Result) =>
  function* (request: Request): Work<Result> {
    yield 0;
    return compute(request);
  };

export const jobs = {
  read: brief((request: { source: Source; expected: Puzzle }) =>
    readInput(request.source, request.expected),
  ),

  solveYard: brief(({ yard, colour }: { yard: Yard; colour: number | null }) => {
    const solution = solveYard(yard, colour);
    const shown = colour ?? (solution.colour || yard.tiles[0]);
    return { ...solution, explanation: explain(yard, shown, solution.costs[shown - 1]) };
  }),

  advise: brief((request: { yard: Yard; strokes: readonly Stroke[]; par: number }) =>
    advise(request.yard, request.strokes, request.par),
  ),

  generateYard: brief((recipe: YardRecipe) => generateYard(recipe)),

  solveWheels: (pieces: Uint8Array, emit: Emit) => solveAll(solver, pieces, MAX_DISTANCE, emit),

  warmUp: (_request: null) => solver.warmUp(),

  *dealWheels(request: { seed: string; distance: number | null; hardest?: readonly Position[] }) {
    const { seed, distance, hardest } = request;
    const random = seededRandom(seed);
    const position =
      distance === null
        ? randomPosition(random)
        : yield* positionAtDistance(solver, distance, random, hardest);
    return { position, par: ((yield* solver.solve(position)) ?? []).length };
  },

  *samples({ puzzle, seed }: { puzzle: Puzzle; seed: string }) {
    return puzzle === 'wheels' ? yield* wheelsSamples(solver, seed) : courtyardSamples(seed);
  },

  *check(request: { input: Source; output: Source; expected: Puzzle }): Work<Report> {
    const input = readInput(request.input, request.expected);
    if (!input.ok) return { kind: 'refused', file: 'input', problem: input.problem };
    const output = attempt(() => decode(request.output));
    if (!output.ok) return { kind: 'refused', file: 'output', problem: output.problem };
    const { remarks } = input.value;
    if (input.value.puzzle === 'courtyard') {
      const { yard } = input.value;
      return {
        kind: 'courtyard',
        yard,
        remarks,
        verdict: checkCourtyard(costsOf(yard), output.value),
      };
    }
    const { batch } = input.value;
    const [problem] = batch.problems.values();
    if (problem) return { kind: 'refused', file: 'input', problem };
    const verdicts = yield* checkWheels(solver, batch, output.value, CONTEST_LIMIT);
    return { kind: 'wheels', batch, remarks, verdicts };
  },
};
