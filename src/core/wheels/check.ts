/** Judges another program's output, case by case. */
import { slipAt, type Slip } from '../slip';
import { excerpt } from '../text/problem';
import type { Work } from '../work';
import { isRealAt, positionAt, solveAll, type Batch } from './batch';
import { ALREADY_SOLVED, contestLine, noSolution } from './contest';
import { applyMoves } from './moves';
import { fromDigits } from './notation';
import { isSolved, type Position } from './position';
import type { Solver } from './solver/solver';

type Judgement =
  | { kind: 'right' | 'not-shortest' | 'not-smallest' | 'over-limit' | 'does-not-solve' }
  | { kind: 'denies-solution' | 'missing' }
  /** One verdict stands for all `count` lines after the last answer. `found` is the first. */
  | { kind: 'extra'; count: number }
  | ({ kind: 'unreadable' } & Slip);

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
function readableLength(line: string, limit: number): number {
  const shared = [ALREADY_SOLVED, noSolution(limit)].map((sentence) => {
    let length = 0;
    while (length < sentence.length && line[length] === sentence[length]) length++;
    return length;
  });
  return Math.max(leadingMoves(line).length, ...shared);
}

function judge(
  position: Position | null,
  line: string,
  best: string | null,
  limit: number,
): Judgement {
  if (line === '') return { kind: 'missing' };
  if (line === contestLine(best, limit)) return { kind: 'right' };
  if (line === noSolution(limit)) return { kind: 'denies-solution' };
  const claimed = claimedMoves(line);
  if (claimed === null) return { kind: 'unreadable', ...slipAt(line, readableLength(line, limit)) };
  if (!position || !isSolved(applyMoves(position, fromDigits(claimed)))) {
    return { kind: 'does-not-solve' };
  }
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

export function* checkWheels(
  solver: Solver,
  batch: Batch,
  output: string,
  limit: number,
): Work<WheelsVerdict[]> {
  const cases = batch.lines.length;
  const { lines, total } = outputLines(output, cases);
  const verdicts: WheelsVerdict[] = [];
  yield* solveAll(solver, batch.pieces, limit, (best, index) => {
    const position = isRealAt(batch, index) ? positionAt(batch, index) : null;
    const found = lines.at(index) ?? '';
    const expected = contestLine(best, limit);
    verdicts.push({ found, expected, ...judge(position, found, best, limit) });
  });
  if (total > cases) {
    const count = total - cases;
    verdicts.push({ kind: 'extra', found: excerpt(lines[cases]), expected: '', count });
  }
  return verdicts;
}
