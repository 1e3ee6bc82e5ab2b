/** Judges another program's output, case by case. */
import { unreadableAt, type Unreadable } from '../output';
import { excerpt } from '../text/problem';
import type { Work } from '../work';
import { positionAt, solveAll, type Batch } from './batch';
import { ALREADY_SOLVED, contestLine, noSolution } from './contest';
import { isReal } from './faults';
import { applyMoves } from './moves';
import { fromDigits } from './notation';
import type { WheelsSolver } from './solver/solvers';
import { GREATEST_DISTANCE, isAtGoal, type Toy, type Wheels } from './toys';

type Judgement =
  | { kind: 'right' | 'not-shortest' | 'not-smallest' | 'over-limit' | 'does-not-solve' }
  | { kind: 'denies-solution' | 'missing' }
  /** One verdict stands for all `count` lines after the last answer. `found` is the first. */
  | { kind: 'extra'; count: number }
  | ({ kind: 'unreadable' } & Unreadable);

export type WheelsVerdict = Judgement & {
  /** The program's line, shortened if it holds no moves. */
  readonly found: string;
  /** The right line; empty for an extra one. */
  readonly expected: string;
};

const LEADING_MOVES = /^[1-4]{0,1000}/;

const leadingMoves = (line: string): string => LEADING_MOVES.exec(line)?.[0] ?? '';

/** The moves that a line of output claims, as digits, or null if it claims none. */
export function claimedMoves(line: string): string | null {
  if (line === ALREADY_SOLVED) return '';
  return line !== '' && leadingMoves(line) === line ? line : null;
}

/** How many characters at the start of the line could also start a readable one. */
function readableLength(line: string, denial: string): number {
  const shared = [ALREADY_SOLVED, denial].map((sentence) => {
    let length = 0;
    while (length < sentence.length && line[length] === sentence[length]) length++;
    return length;
  });
  return Math.max(leadingMoves(line).length, ...shared);
}

/** The number in `NO SOLUTION`. With no limit, only a position that is not real gets that line. */
export const statedLimit = (toy: Toy, limit: number): number =>
  limit === Infinity ? GREATEST_DISTANCE[toy] : limit;

const solves = (wheels: Wheels, digits: string): boolean =>
  isReal(wheels.position, 0, wheels.toy) &&
  isAtGoal({ ...wheels, position: applyMoves(wheels.position, fromDigits(digits)) });

function judge(wheels: Wheels, line: string, best: string | null, limit: number): Judgement {
  const denial = noSolution(statedLimit(wheels.toy, limit));
  if (line === '') return { kind: 'missing' };
  if (line === denial) return { kind: best === null ? 'right' : 'denies-solution' };
  if (best !== null && line === contestLine(best, limit)) return { kind: 'right' };
  const claimed = claimedMoves(line);
  if (claimed === null)
    return { kind: 'unreadable', ...unreadableAt(line, readableLength(line, denial)) };
  if (!solves(wheels, claimed)) return { kind: 'does-not-solve' };
  if (best === null || claimed.length > limit) return { kind: 'over-limit' };
  return { kind: claimed.length > best.length ? 'not-shortest' : 'not-smallest' };
}

/**
 * The lines for the cases and one more, and how many there are in all: an output may have millions.
 * Empty lines are padding, unless one stands where an answer is missing.
 */
function outputLines(output: string, cases: number): { lines: string[]; total: number } {
  const first = output.trimEnd().split('\n', cases + 1);
  if (first.length <= cases)
    return { lines: first.map((line) => line.trim()), total: first.length };
  const lines: string[] = [];
  let total = 0;
  for (const match of output.matchAll(/\S[^\n]*/g)) {
    if (total++ <= cases) lines.push(match[0].trimEnd());
  }
  return { lines, total };
}

/** `limit` may be Infinity. */
export function* checkWheels(
  solver: WheelsSolver,
  batch: Batch,
  output: string,
  limit: number,
): Work<WheelsVerdict[]> {
  const { toy } = solver;
  const cases = batch.lines.length;
  const { lines, total } = outputLines(output, cases);
  const verdicts: WheelsVerdict[] = [];
  yield* solveAll(solver, batch.pieces, limit, (best, index) => {
    const wheels = { ...solver.target, position: positionAt(batch, index) };
    const found = lines.at(index) ?? '';
    const expected = best === null ? noSolution(statedLimit(toy, limit)) : contestLine(best, limit);
    verdicts.push({ found, expected, ...judge(wheels, found, best, limit) });
  });
  if (total > cases) {
    const count = total - cases;
    verdicts.push({ kind: 'extra', found: excerpt(lines[cases]), expected: '', count });
  }
  return verdicts;
}

export interface Tally {
  readonly right: number;
  readonly cases: number;
  readonly extraLines: number;
}

export function tallyOf(verdicts: readonly WheelsVerdict[]): Tally {
  const last = verdicts.at(-1);
  const extraLines = last?.kind === 'extra' ? last.count : 0;
  const right = verdicts.filter(({ kind }) => kind === 'right').length;
  return { right, cases: verdicts.length - Math.sign(extraLines), extraLines };
}
