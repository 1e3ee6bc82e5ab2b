/** Judges another program's output, case by case. */
import { excerpt } from '../text/problem';
import type { Work } from '../work';
import { isRealAt, positionAt, solveAll, type Batch } from './batch';
import { ALREADY_SOLVED, contestLine, noSolution } from './contest';
import { applyMoves } from './moves';
import { fromDigits } from './notation';
import { isSolved, type Position } from './position';
import type { Solver } from './solver/solver';

export type WheelsVerdictKind =
  | 'right'
  | 'not-shortest'
  | 'not-smallest'
  | 'over-limit'
  | 'does-not-solve'
  | 'denies-solution'
  | 'missing'
  | 'extra'
  | 'unreadable';

export interface WheelsVerdict {
  readonly kind: WheelsVerdictKind;
  /** The program's line, shortened if it holds no moves. */
  readonly found: string;
  /** The right line; empty for an extra one. */
  readonly expected: string;
}

/** The moves that a line of output claims, as digits, or null if it claims none. */
export function claimedMoves(line: string): string | null {
  if (line === ALREADY_SOLVED) return '';
  return /^[1-4]{1,1000}$/.test(line) ? line : null;
}

function judge(
  position: Position | null,
  line: string | undefined,
  best: string | null,
  limit: number,
): WheelsVerdictKind {
  if (line === undefined || line === '') return 'missing';
  if (line === contestLine(best, limit)) return 'right';
  if (line === noSolution(limit)) return 'denies-solution';
  const claimed = claimedMoves(line);
  if (claimed === null) return 'unreadable';
  if (!position || !isSolved(applyMoves(position, fromDigits(claimed)))) return 'does-not-solve';
  if (best === null || claimed.length > limit) return 'over-limit';
  return claimed.length > best.length ? 'not-shortest' : 'not-smallest';
}

/** Empty lines are padding, unless one stands where an answer is missing. */
function outputLines(output: string, cases: number): string[] {
  const all = output
    .trimEnd()
    .split('\n')
    .map((line) => line.trim());
  const filled = all.filter((line) => line !== '');
  return filled.length < cases && all.length <= cases ? all : filled;
}

export function* checkWheels(
  solver: Solver,
  batch: Batch,
  output: string,
  limit: number,
): Work<WheelsVerdict[]> {
  const cases = batch.lines.length;
  const lines = outputLines(output, cases);
  const verdicts: WheelsVerdict[] = [];
  yield* solveAll(solver, batch.pieces, limit, (best, index) => {
    const position = isRealAt(batch, index) ? positionAt(batch, index) : null;
    const line = lines.at(index);
    const kind = judge(position, line, best, limit);
    const found = kind === 'unreadable' ? excerpt(line ?? '') : (line ?? '');
    verdicts.push({ kind, found, expected: contestLine(best, limit) });
  });
  for (const line of lines.slice(cases)) {
    verdicts.push({ kind: 'extra', found: excerpt(line), expected: '' });
  }
  return verdicts;
}
