import type { Input } from '../../core/input';
import type { Advice } from '../../core/wheels/advice';
import type { Exercise, LessonId } from '../../core/wheels/lessons/lessons';
import type { Move } from '../../core/wheels/moves';
import type { Wheels } from '../../core/wheels/toys';
import type { Report, ResultOf } from '../../worker/protocol';
import type { Timeline } from '../model/timeline';

/** The editor's history: each of its steps is a whole position, complete or not. */
export type Entries = Timeline<Wheels, Wheels>;

/** The two ways to solve the wheels. */
export const WAYS = ['shortest', 'method'] as const;
export type Way = (typeof WAYS)[number];

export interface WheelsTypes {
  readonly start: Wheels;
  readonly move: Move;
  readonly draft: Entries;
  readonly input: Extract<Input, { puzzle: 'wheels' }>;
  readonly variant: Way;
  readonly solution: ResultOf<'solveWheels'>;
  readonly advice: Advice;
  /** The id of the list that is open, and its chosen row. */
  readonly options: { readonly list: string | null; readonly row: number | null };
  readonly report: Extract<Report, { kind: 'wheels' }>;
  readonly lesson: LessonId;
  readonly exercise: Exercise;
}
