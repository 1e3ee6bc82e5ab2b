/** Looks for an input on which a program fails, and then for ever smaller ones. */
import { hash } from 'node:crypto';
import type { StressPuzzle } from './puzzles';

/** A failure found late in the search still gets this long to be made smaller. */
const MIN_SHRINKING_MS = 5000;

export interface Fault {
  readonly verdict: string;
  readonly index?: number;
}

export interface Search<Input> {
  readonly puzzle: StressPuzzle<Input>;
  readonly seconds: number;
  readonly interruption: AbortSignal;
  /** Runs the program once. Null if it is right. */
  test(input: Input): Promise<Fault | null>;
  onProgress(stage: 'searching' | 'shrinking', runs: number): void;
}

export interface Finding<Input> extends Fault {
  readonly input: Input;
  /** False if shrinking was cut short. */
  readonly isSmallest: boolean;
  /** Whether the input has several cases, each of which passes when given alone. */
  readonly failsOnlyTogether: boolean;
}

export interface Outcome<Input> {
  /** How many different inputs the program got right. */
  readonly passed: number;
  readonly finding: Finding<Input> | null;
}

export async function search<Input>(options: Search<Input>): Promise<Outcome<Input>> {
  const { puzzle, interruption } = options;
  let deadline = Date.now() + 1000 * options.seconds;
  let runs = 0;
  // Inputs are remembered by their hashes, since a long search sees gigabytes of them.
  const passed = new Set<string>();
  const keyOf = (input: Input) => hash('sha256', puzzle.format(input));

  async function firstFailure(inputs: Iterable<Input>, stage: 'searching' | 'shrinking') {
    for (const input of inputs) {
      if (Date.now() > deadline) return 'stopped';
      const key = keyOf(input);
      if (passed.has(key)) continue;
      options.onProgress(stage, runs++);
      const fault = await options.test(input);
      if (interruption.aborted) return 'stopped';
      if (fault) return { input, ...fault };
      passed.add(key);
    }
    return 'none';
  }

  let next = await firstFailure(puzzle.testSet, 'searching');
  if (next === 'none') next = await firstFailure(puzzle.seeded, 'searching');
  if (typeof next === 'string') return { passed: passed.size, finding: null };

  deadline = Math.max(deadline, Date.now() + MIN_SHRINKING_MS);
  let smallest = next;
  while (typeof next !== 'string') {
    smallest = next;
    next = await firstFailure(puzzle.smaller(smallest.input), 'shrinking');
  }
  const failsOnlyTogether = puzzle.cases(smallest.input).every((one) => passed.has(keyOf(one)));
  const finding = { ...smallest, isSmallest: next === 'none', failsOnlyTogether };
  return { passed: passed.size, finding };
}
