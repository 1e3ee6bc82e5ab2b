/** The jobs of "Check my program", which the worker fetches on first use. */
import { checkCourtyard, type CourtyardVerdict } from '../core/courtyard/check';
import { costsOf } from '../core/courtyard/solve';
import { courtyardSamples } from '../core/courtyard/samples';
import type { Yard } from '../core/courtyard/yard';
import { readInput, type Puzzle } from '../core/input';
import type { Sample } from '../core/sample';
import { decode, type Source } from '../core/text/decode';
import { attempt, type Problem, type Remark } from '../core/text/problem';
import type { Batch } from '../core/wheels/batch';
import { checkWheels, type WheelsVerdict } from '../core/wheels/check';
import { CONTEST_LIMIT } from '../core/wheels/moves';
import { wheelsSamples } from '../core/wheels/samples';
import type { WheelsSolver } from '../core/wheels/solver/solvers';
import type { Work } from '../core/work';

export interface CheckRequest {
  readonly input: Source;
  readonly output: Source;
  readonly expected: Puzzle;
}

export type Report =
  | { kind: 'refused'; file: 'input' | 'output'; problem: Problem }
  | { kind: 'courtyard'; yard: Yard; verdict: CourtyardVerdict; remarks: readonly Remark[] }
  | { kind: 'wheels'; batch: Batch; verdicts: WheelsVerdict[]; remarks: readonly Remark[] };

export function* check(solver: WheelsSolver, request: CheckRequest): Work<Report> {
  const input = readInput(request.input, request.expected);
  if (!input.ok) return { kind: 'refused', file: 'input', problem: input.problem };
  const output = attempt(() => decode(request.output));
  if (!output.ok) return { kind: 'refused', file: 'output', problem: output.problem };
  const { remarks } = input.value;
  if (input.value.puzzle === 'courtyard') {
    const { yard } = input.value;
    const verdict = checkCourtyard(costsOf(yard), output.value);
    return { kind: 'courtyard', yard, remarks, verdict };
  }
  const { batch } = input.value;
  const [problem] = batch.problems.values();
  if (problem) return { kind: 'refused', file: 'input', problem };
  const verdicts = yield* checkWheels(solver, batch, output.value, CONTEST_LIMIT);
  return { kind: 'wheels', batch, remarks, verdicts };
}

export function* samples(solver: WheelsSolver, puzzle: Puzzle, seed: string): Work<Sample[]> {
  return puzzle === 'wheels' ? yield* wheelsSamples(solver, seed) : courtyardSamples(seed);
}
