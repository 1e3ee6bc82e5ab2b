/**
 * A long computation that pauses every few milliseconds to report its progress, from 0 to 1.
 * The worker uses the pauses to hear of a cancel; everyone else runs straight through them.
 */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** One part of a larger work, whose progress runs from `start` to `start + size`. */
export function* share<Result>(work: Work<Result>, start: number, size: number): Work<Result> {
  let step = work.next();
  for (; !step.done; step = work.next()) yield start + size * step.value;
  return step.value;
}
