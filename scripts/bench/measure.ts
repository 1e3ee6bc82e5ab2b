/** Timing and reporting. Rivals take turns, so that a busy moment on the machine hits them alike. */
import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export function millisecondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The median time of each rival over this many rounds. */
export function race<Name extends string>(
  rounds: number,
  rivals: Record<Name, (round: number) => unknown>,
): Record<Name, number> {
  const names = Object.keys(rivals) as Name[];
  const times = Array.from({ length: rounds }, (_, round) =>
    names.map((name) => millisecondsOf(() => rivals[name](round))),
  );
  const medians = names.map((name, index) => [name, median(times.map((each) => each[index]))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Runs in a bare environment: some variables slow Node's start, which would flatter ratios. */
export function output(program: string, ...args: string[]): string {
  const run = spawnSync(program, args, {
    env: { HOME: homedir() },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (run.status !== 0) throw new Error(`${program} failed: ${run.error?.message ?? run.stderr}`);
  return run.stdout;
}

/** A race of whole processes. What it costs to start any child would count for all, and is taken off. */
export function raceProcesses<Name extends string>(
  rounds: number,
  rivals: Record<Name, (round: number) => unknown>,
): Record<Name, number> {
  const times = race<Name | 'start'>(rounds, { ...rivals, start: () => output('true') });
  for (const name of Object.keys(rivals) as Name[]) times[name] -= times.start;
  return times;
}

export const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

export type Goal = { atMost: number } | { atLeast: number };

/** Prints one line: what was measured, the figures, their ratio, and whether it meets the goal. */
export function report(work: string, figures: string, ratio?: number, goal?: Goal): void {
  let verdict = ratio === undefined ? '' : `  ratio ${Number(ratio.toPrecision(3))}`;
  if (goal && ratio !== undefined) {
    const met = 'atMost' in goal ? ratio <= goal.atMost : ratio >= goal.atLeast;
    const bound = 'atMost' in goal ? `≤ ${Number(goal.atMost.toFixed(2))}` : `≥ ${goal.atLeast}`;
    verdict += `, goal ${bound}: ${met ? 'met' : 'MISSED'}`;
  }
  console.log(`${work.padEnd(50)}${figures}${verdict}`);
}
