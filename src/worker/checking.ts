/** The jobs of "Check my program", which the worker fetches on first use. */
import { checkCourtyard, type CourtyardVerdict } from '../core/courtyard/check';
import { costsOf } from '../core/courtyard/solve';
import { courtyardSamples } from '../core/courtyard/samples';
import type { Yard } from '../core/courtyard/yard';
import { readInput, type Puzzle } from '../core/input';
import { hasEmptyLine } from '../core/output';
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

interface Notes {
  /** On the input. */
  readonly remarks: readonly Remark[];
  /** Whether the output has an empty line before an answer. */
  readonly hasEmptyLine: boolean;
}

export type Report =
  | { kind: 'refused'; file: 'input' | 'output'; problem: Problem }
  | ({ kind: 'courtyard'; yard: Yard; verdict: CourtyardVerdict } & Notes)
  | ({ kind: 'wheels'; batch: Batch; verdicts: WheelsVerdict[] } & Notes);

export function* check(solver: WheelsSolver, request: CheckRequest): Work<Report> {
  const input = readInput(request.input, request.expected);
  if (!input.ok) return { kind: 'refused', file: 'input', problem: input.problem };
  const output = attempt(() => decode(request.output));
  if (!output.ok) return { kind: 'refused', file: 'output', problem: output.problem };
  const notes = { remarks: input.value.remarks, hasEmptyLine: hasEmptyLine(output.value) };
  if (input.value.puzzle === 'courtyard') {
    const { yard } = input.value;
    const verdict = checkCourtyard(costsOf(yard), output.value);
    return { kind: 'courtyard', yard, verdict, ...notes };
  }
  const { batch } = input.value;
  const [problem] = batch.problems.values();
  if (problem) return { kind: 'refused', file: 'input', problem };
  const verdicts = yield* checkWheels(solver, batch, output.value, CONTEST_LIMIT);
  return { kind: 'wheels', batch, verdicts, ...notes };
}

export function* samples(solver: WheelsSolver, puzzle: Puzzle, seed: string): Work<Sample[]> {
  return puzzle === 'wheels' ? yield* wheelsSamples(solver, seed) : courtyardSamples(seed);
}
