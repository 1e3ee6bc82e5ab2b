import type { Puzzle } from '../core/input';
import type { Work } from '../core/work';
import type { Emit, jobs } from './jobs';

export type { Digits } from './jobs';
export type { Report } from './checking';

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type RequestOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type ResultOf<Name extends JobName> =
  Awaited<ReturnType<Jobs[Name]>> extends Work<infer Result> ? Result : never;

export type AnswerOf<Name extends JobName> =
  Parameters<Jobs[Name]> extends [unknown, Emit<infer Answer>] ? Answer : never;

/** A newer request cancels the older one in its lane. `open` has all that puts a puzzle on show. */
export type Lane =
  | `solve ${Puzzle}`
  | 'open'
  | 'typing'
  | 'list'
  | 'review'
  | 'search'
  | 'ties'
  | 'answer'
  | 'sequence'
  | 'check'
  | 'samples'
  | 'warm-up';

export interface Start<Name extends JobName = JobName> {
  readonly type: 'start';
  readonly id: number;
  readonly name: Name;
  readonly request: RequestOf<Name>;
}

export type Order = Start | { readonly type: 'cancel'; readonly id: number };

/** A job sends progress and answers any number of times, and then an end or a failure. */
export type Reply = { readonly id: number } & (
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'answers'; readonly answers: unknown[] }
  | { readonly type: 'end'; readonly result: unknown }
  | { readonly type: 'failed'; readonly message: string }
);
