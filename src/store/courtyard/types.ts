import type { Advice } from '../../core/courtyard/advice';
import type { Draft } from '../../core/courtyard/draft';
import type { Exercise, LessonId } from '../../core/courtyard/lessons';
import type { Stroke, Yard } from '../../core/courtyard/yard';
import type { Input } from '../../core/input';
import type { Report, ResultOf } from '../../worker/protocol';

export const TOOLS = ['tile', 'row', 'column', 'pan'] as const;

export type YardSolution = ResultOf<'solveYard'>;

export interface CourtyardTypes {
  readonly start: Yard;
  readonly move: Stroke;
  readonly draft: Draft;
  readonly input: Extract<Input, { puzzle: 'courtyard' }>;
  /** The final colour. Null leaves it to the strokes on show, or without any to the solver. */
  readonly variant: number | null;
  readonly solution: YardSolution;
  readonly advice: Advice;
  readonly options: { readonly brush: number; readonly tool: (typeof TOOLS)[number] };
  readonly report: Extract<Report, { kind: 'courtyard' }>;
  readonly lesson: LessonId;
  readonly exercise: Exercise;
}
