/** The contest's own formats, which are fixed and never translated. */
import { CONTEST_LIMIT } from './moves';
import { formatPosition, type Position } from './position';

export const ALREADY_SOLVED = 'PUZZLE ALREADY SOLVED';

export const noSolution = (limit: number): string => `NO SOLUTION WAS FOUND IN ${limit} STEPS`;

/** The output line for a solution in digits, or for none. */
export function contestLine(digits: string | null, limit = CONTEST_LIMIT): string {
  if (digits === null || digits.length > limit) return noSolution(limit);
  return digits === '' ? ALREADY_SOLVED : digits;
}

export const contestInput = (positions: readonly Position[]): string =>
  `${[positions.length, ...positions.map(formatPosition)].join('\n')}\n`;
