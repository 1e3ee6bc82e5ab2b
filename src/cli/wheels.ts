import { isRealAt, positionAt, solveAll, type Batch } from '../core/wheels/batch';
import { checkWheels, type WheelsVerdict } from '../core/wheels/check';
import { contestLine } from '../core/wheels/contest';
import { faultsOf } from '../core/wheels/faults';
import { CONTEST_LIMIT } from '../core/wheels/moves';

import { Solver } from '../core/wheels/solver/solver';
import { input as words } from '../messages/en/input';
import { verdicts } from '../messages/en/verdicts';
import type { Solving } from './arguments';
import { aboutFile, readOutput, readPuzzle } from './reading';
import { EXIT, type Terminal } from './terminal';

/** Answers are written in pieces of about this many characters. */
const CHUNK = 16_384;

const MAX_ERRORS_SHOWN = 20;

function warnIfUnreal(terminal: Terminal, batch: Batch, index: number): void {
  if (isRealAt(batch, index)) return;
  const causes = faultsOf(positionAt(batch, index)).map((fault) => words.fault(fault));
  terminal.warn(`warning: line ${batch.lines[index]} is no real position. ${causes.join(' ')}`);
}

function printVerdicts(terminal: Terminal, found: WheelsVerdict[], json: boolean): number {
  const lines = found.map((verdict, index) => {
    const { kind, ...lines } = verdict;
    const message = verdicts.wheels(verdict);
    if (json) return JSON.stringify({ case: index + 1, verdict: kind, ...lines, message });
    return `Case ${index + 1}: ${message}`;
  });
  const right = found.filter(({ kind }) => kind === 'right').length;
  if (!json) lines.push(verdicts.total(right, found.length));
  terminal.print(lines.map((line) => `${line}\n`).join(''));
  return right === found.length ? EXIT.answered : EXIT.badInput;
}

function jsonLine(batch: Batch, index: number, solution: string | null, output: string): string {
  const position = positionAt(batch, index);
  const moves = solution?.length ?? null;
  return JSON.stringify({ position, real: isRealAt(batch, index), solution, moves, output });
}

export function wheels(terminal: Terminal, call: Solving, limit = CONTEST_LIMIT): number {
  const { batch } = readPuzzle(terminal, call.file, 'wheels');
  if (batch.problems.size > 0) {
    // Answers for only some of the lines would no longer line up with the input.
    const shown = [...batch.problems.values()].slice(0, MAX_ERRORS_SHOWN);
    for (const problem of shown) terminal.warn(aboutFile(call.file, words.problem(problem)));
    const unshown = batch.problems.size - shown.length;
    if (unshown > 0) terminal.warn(`${unshown} more cannot be read.`);
    return EXIT.badInput;
  }
  if (call.check !== undefined) {
    batch.lines.forEach((_, index) => warnIfUnreal(terminal, batch, index));
    const work = checkWheels(new Solver(), batch, readOutput(terminal, call.check), limit);
    return printVerdicts(terminal, terminal.run(work), call.json);
  }

  let pending = '';
  terminal.run(
    solveAll(new Solver(), batch.pieces, limit, (solution, index) => {
      if (solution === null) warnIfUnreal(terminal, batch, index);
      const output = contestLine(solution, limit);
      pending += `${call.json ? jsonLine(batch, index, solution, output) : output}\n`;
      if (pending.length < CHUNK) return;
      terminal.print(pending);
      pending = '';
    }),
  );
  terminal.print(pending);
  return EXIT.answered;
}
