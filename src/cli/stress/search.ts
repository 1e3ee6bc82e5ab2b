/** Looks for an input on which a program fails, and then for ever smaller ones. */
import { hash } from 'node:crypto';
import type { Mistake, StressPuzzle } from './puzzles';

/** A failure found late, or in a slow program, still gets this much shrinking. */
const MIN_SHRINKING = { milliseconds: 5000, runs: 12 };

export interface Fault {
  readonly verdict: string;
  /** Set if the program gave an answer to judge. */
  readonly mistake?: Mistake;
  readonly isTimeLimit?: boolean;
}

export interface Failing<Input> extends Fault {
  readonly input: Input;
}

export interface Finding<Input> extends Failing<Input> {
  /** False if shrinking was cut short. */
  readonly isSmallest: boolean;
  /** Whether the input has several cases, which pass when they are given apart. */
  readonly failsOnlyTogether: boolean;
}

interface Options<Input> {
  readonly puzzle: StressPuzzle<Input>;
  readonly seconds: number;
  readonly timeout: number;
  readonly interruption: AbortSignal;
  /** Runs the program once. Null if it is right. */
  test(input: Input): Promise<Fault | null>;
  onProgress(stage: 'searching' | 'shrinking', runs: number): void;
}

export class Search<Input> {
  /** How many inputs of the test set, and seeded ones, the program has got right. */
  passed = 0;
  /** The fewest cases in one input that were too many for the time limit. */
  tooManyCases = Infinity;
  /** A time limit on an input whose halves took next to no time, so that slowness is not its cause. */
  hang: Finding<Input> | null = null;

  /** Inputs are remembered by their hashes, since a long search sees gigabytes of them. */
  private readonly rightInputs = new Set<string>();
  private readonly deadline: number;
  private stage: 'searching' | 'shrinking' = 'searching';
  private runs = 0;

  constructor(private readonly options: Options<Input>) {
    this.deadline = Date.now() + 1000 * options.seconds;
  }

  /** The test set runs whole, and seeded inputs fill the time that is left. */
  async firstFailure(): Promise<Failing<Input> | null> {
    const { testSet, seeded } = this.options.puzzle;
    const failing = await this.firstAmong(testSet, () => true);
    return failing ?? this.firstAmong(seeded, () => Date.now() < this.deadline);
  }

  /** Whether the program has no answer to any input: to none of a few that are as unlike as can be. */
  async failsAlike(first: Failing<Input>): Promise<boolean> {
    if (first.mistake || this.rightInputs.size > 0) return false;
    const { testSet } = this.options.puzzle;
    const [smallest] = this.options.puzzle.smaller(first.input);
    // Reports differ in their process numbers and addresses.
    const gist = (fault: Fault | null) => fault?.verdict.replace(/0x\w+|\d+/g, '');
    for (const input of [smallest ?? testSet[1], testSet[testSet.length >> 1]]) {
      if (gist(await this.failureIn(input)) !== gist(first)) return false;
    }
    return true;
  }

  async shrunk(first: Failing<Input>): Promise<Finding<Input>> {
    const { puzzle, interruption } = this.options;
    this.stage = 'shrinking';
    const deadline = Math.max(this.deadline, Date.now() + MIN_SHRINKING.milliseconds);
    // Each run that ends in a time limit takes the whole of it.
    const runs = this.runs + (first.isTimeLimit ? 0 : MIN_SHRINKING.runs);
    let hasTime = true;
    const goesOn = () => (hasTime = Date.now() < deadline || this.runs < runs);

    let smallest = first;
    for (let next: Failing<Input> | null = first; next;) {
      smallest = next;
      next = await this.firstAmong(this.smallerThan(smallest), goesOn);
    }
    const failsOnlyTogether = puzzle.cases(smallest.input).every((one) => this.isRight(one));
    return { ...smallest, isSmallest: hasTime && !interruption.aborted, failsOnlyTogether };
  }

  /** The case that was answered wrongly is the likeliest to fail alone. */
  private *smallerThan({ input, mistake }: Failing<Input>): Generator<Input> {
    const { puzzle } = this.options;
    const cases = puzzle.cases(input);
    const wrongCase = cases.at(mistake?.index ?? cases.length);
    if (wrongCase && cases.length > 1) yield wrongCase;
    yield* puzzle.smaller(input);
  }

  private async firstAmong(inputs: Iterable<Input>, goesOn: () => boolean) {
    const { interruption } = this.options;
    for (const input of inputs) {
      if (interruption.aborted || !goesOn()) break;
      const failing = await this.failureIn(input);
      if (failing) return failing;
      if (this.stage === 'searching' && !interruption.aborted) this.passed++;
    }
    return null;
  }

  /** A time limit on several cases could hide a wrong answer, so they are tried again in halves. */
  private async failureIn(input: Input): Promise<Failing<Input> | null> {
    const { puzzle, timeout, interruption } = this.options;
    if (interruption.aborted || this.isRight(input)) return null;
    const cases = puzzle.cases(input).length;
    if (cases >= this.tooManyCases) return this.failureInHalves(input);

    this.options.onProgress(this.stage, this.runs++);
    const fault = await this.options.test(input);
    if (interruption.aborted) return null;
    if (!fault) this.rightInputs.add(this.keyOf(input));
    if (!fault?.isTimeLimit || cases === 1) return fault && { input, ...fault };

    this.tooManyCases = cases;
    const start = Date.now();
    const failing = await this.failureInHalves(input);
    if (!failing && !interruption.aborted && Date.now() - start < (1000 * timeout) / 2) {
      this.hang = { input, ...fault, isSmallest: true, failsOnlyTogether: true };
    }
    return failing;
  }

  private async failureInHalves(input: Input): Promise<Failing<Input> | null> {
    const [first, second] = this.options.puzzle.halves(input);
    return (await this.failureIn(first)) ?? this.failureIn(second);
  }

  private keyOf(input: Input): string {
    return hash('sha256', this.options.puzzle.format(input));
  }

  private isRight(input: Input): boolean {
    return this.rightInputs.has(this.keyOf(input));
  }
}
