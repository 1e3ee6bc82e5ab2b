import { create } from 'zustand';
import type { Puzzle } from '../../core/input';

/** From least to most. A game that the solver finished is nobody's result. */
export const HELPS = ['none', 'coach', 'hints', 'solved'] as const;
export type Help = (typeof HELPS)[number];

export interface Result {
  readonly puzzle: Puzzle;
  readonly level: string;
  readonly help: Help;
  readonly moves: number;
  readonly par: number;
  readonly milliseconds: number;
}

/** The best result of each level, with each kind of help. */
export const useResults = create<readonly Result[]>(() => []);

export const bestFirst = (a: Result, b: Result): number =>
  a.moves - a.par - (b.moves - b.par) || a.milliseconds - b.milliseconds;

/** Merging in any order gives the same bests, which is what lets two tabs share them. */
export function merged(some: readonly Result[], others: readonly Result[]): Result[] {
  const bests = new Map<string, Result>();
  for (const result of [...some, ...others].toSorted(bestFirst)) {
    const key = [result.puzzle, result.level, result.help].join();
    if (!bests.has(key)) bests.set(key, result);
  }
  return [...bests.values()];
}

export function addResults(results: readonly Result[]): void {
  const known = useResults.getState();
  const all = merged(known, results);
  if (all.some((result) => !known.includes(result))) useResults.setState(all, true);
}
