import { isRealAt, positionAt, solveAll, type Batch } from '../core/wheels/batch';
import { checkWheels } from '../core/wheels/check';
import { contestLine } from '../core/wheels/contest';
import { faultsOf } from '../core/wheels/faults';
import { CONTEST_LIMIT } from '../core/wheels/moves';
import { Solver } from '../core/wheels/solver/solver';
import { input as words } from '../messages/en/input';
import type { WheelsCall } from './arguments';
import { linePrinter } from './printer';
import { aboutFile, readOutput, readPuzzle } from './reading';
import { EXIT, type Terminal } from './terminal';
import { verdictsAsJson, verdictsAsText } from './verdicts';

/** Errors or warnings beyond this many are summed up in one line. */
const MAX_SHOWN = 20;

function reportProblems(terminal: Terminal, file: string, { problems }: Batch): void {
  const shown = [...problems.values()].slice(0, MAX_SHOWN);
  for (const problem of shown) terminal.warn(aboutFile(file, words.problem(problem)));
  const unshown = problems.size - shown.length;
  if (unshown > 0) terminal.warn(`${unshown} more cannot be read.`);
}

function warnOfUnreal(terminal: Terminal, batch: Batch): void {
  let count = 0;
  batch.lines.forEach((line, index) => {
    if (isRealAt(batch, index) || ++count > MAX_SHOWN) return;
    const causes = faultsOf(positionAt(batch, index)).map((fault) => words.fault(fault));
    terminal.warn(`warning: line ${line} is no real position. ${causes.join(' ')}`);
  });
  if (count > MAX_SHOWN) terminal.warn(`warning: ${count - MAX_SHOWN} more cannot be real.`);
}

function jsonLine(batch: Batch, index: number, solution: string | null, output: string): string {
  const position = positionAt(batch, index);
  const moves = solution?.length ?? null;
  return JSON.stringify({ position, real: isRealAt(batch, index), solution, moves, output });
}

export async function wheels(terminal: Terminal, call: WheelsCall): Promise<number> {
  const limit = call.maxMoves ?? CONTEST_LIMIT;
  const { batch } = await readPuzzle(terminal, call.file, 'wheels');
  if (batch.problems.size > 0) {
    // Answers for only some of the lines would no longer line up with the input.
    reportProblems(terminal, call.file, batch);
    return EXIT.badInput;
  }
  warnOfUnreal(terminal, batch);
  const printer = linePrinter(terminal);

  if (call.check !== undefined) {
    const output = await readOutput(terminal, call.check);
    const verdicts = await terminal.run(checkWheels(new Solver(), batch, output, limit));
    for (const line of (call.json ? verdictsAsJson : verdictsAsText)(verdicts)) printer.add(line);
    printer.end();
    return verdicts.every(({ kind }) => kind === 'right') ? EXIT.answered : EXIT.wrongAnswer;
  }

  await terminal.run(
    solveAll(new Solver(), batch.pieces, limit, (solution, index) => {
      const output = contestLine(solution, limit);
      printer.add(call.json ? jsonLine(batch, index, solution, output) : output);
    }),
  );
  printer.end();
  return EXIT.answered;
}
