/** `fewest wheels`: solves a list of positions, draws one, or judges an output. */
import { isRealAt, positionAt, solveAll, type Batch } from '../core/wheels/batch';
import { checkWheels, statedLimit, type WheelsVerdict } from '../core/wheels/check';
import { contestLine, noSolution } from '../core/wheels/contest';
import { faultsOf } from '../core/wheels/faults';
import { CONTEST_LIMIT } from '../core/wheels/moves';
import { WheelsSolver } from '../core/wheels/solver/solvers';
import { TOYS, type Toy } from '../core/wheels/toys';
import { input as words } from '../messages/en/input';
import { verdicts as verdictWords } from '../messages/en/verdicts';
import { counted } from '../messages/plural';
import type { WheelsCall } from './arguments';
import {
  aboutFile,
  EXIT,
  Failure,
  linePrinter,
  readOutput,
  readPuzzle,
  type Terminal,
} from './terminal';

/** Errors or warnings beyond this many are summed up in one line. */
const MAX_SHOWN = 20;

function reportProblems(terminal: Terminal, file: string, { problems }: Batch): void {
  const shown = [...problems.values()].slice(0, MAX_SHOWN);
  for (const problem of shown) terminal.warn(aboutFile(file, words.problem(problem)));
  const unshown = problems.size - shown.length;
  if (unshown > 0) terminal.warn(`${unshown} more cannot be read.`);
}

function whyUnreal(batch: Batch, index: number, toy: Toy): string {
  const start = `line ${batch.lines[index]} is no real position`;
  const other = TOYS.find((each) => isRealAt(batch, index, each));
  if (other) return `${start} of the ${toy} toy, but it is one with --toy ${other}.`;
  const causes = faultsOf(positionAt(batch, index), toy).map((fault) => words.fault(fault));
  return `${start}. ${causes.join(' ')}`;
}

function warnOfUnreal(terminal: Terminal, batch: Batch, toy: Toy): void {
  let count = 0;
  for (const index of batch.lines.keys()) {
    if (isRealAt(batch, index, toy)) continue;
    if (++count <= MAX_SHOWN) terminal.warn(`warning: ${whyUnreal(batch, index, toy)}`);
  }
  if (count > MAX_SHOWN) terminal.warn(`warning: ${count - MAX_SHOWN} more cannot be real.`);
}

const limitOf = ({ maxMoves, toy, method }: WheelsCall): number =>
  maxMoves ?? (toy === 'classic' && !method ? CONTEST_LIMIT : Infinity);

/** Of wrong answers in a row, those beyond this many are summed up in one line. */
const MAX_WRONG_IN_A_ROW = 20;

export const caseLine = (verdict: WheelsVerdict, index: number): string =>
  `Case ${index + 1}: ${verdictWords.wheels(verdict)}`;

function* verdictsAsJson(verdicts: readonly WheelsVerdict[]): Generator<string> {
  for (const [index, verdict] of verdicts.entries()) {
    const { kind, ...details } = verdict;
    const message = verdictWords.wheels(verdict);
    yield JSON.stringify({ case: index + 1, verdict: kind, ...details, message });
  }
}

function* verdictsAsText(verdicts: readonly WheelsVerdict[]): Generator<string> {
  const isWrongAnswer = (verdict?: WheelsVerdict) =>
    verdict !== undefined && verdict.kind !== 'right' && verdict.kind !== 'extra';
  let inARow = 0;
  for (const [index, verdict] of verdicts.entries()) {
    inARow = isWrongAnswer(verdict) ? inARow + 1 : 0;
    const unshown = inARow - MAX_WRONG_IN_A_ROW;
    if (unshown > 0 && isWrongAnswer(verdicts.at(index + 1))) continue;
    yield unshown > 1
      ? `Cases ${index + 2 - unshown} to ${index + 1} are wrong too; --json lists them.`
      : caseLine(verdict, index);
  }
  yield verdictWords.total(verdicts.filter(({ kind }) => kind === 'right').length, verdicts.length);
}

async function check(terminal: Terminal, call: WheelsCall, batch: Batch, file: string) {
  const output = await readOutput(terminal, file);
  const work = checkWheels(new WheelsSolver(call), batch, output, limitOf(call));
  const verdicts = await terminal.run(work);
  const printer = linePrinter(terminal);
  for (const line of (call.json ? verdictsAsJson : verdictsAsText)(verdicts)) printer.add(line);
  printer.end();
  return verdicts.every(({ kind }) => kind === 'right') ? EXIT.answered : EXIT.wrongAnswer;
}

async function solve(terminal: Terminal, call: WheelsCall, batch: Batch) {
  const { toy } = call;
  const limit = statedLimit(toy, limitOf(call));
  const printer = linePrinter(terminal);

  function answer(solution: string | null, index: number, more?: object): void {
    const output = solution === null ? noSolution(limit) : contestLine(solution, Infinity);
    if (!call.json) return printer.add(output);
    const [position, real] = [positionAt(batch, index), isRealAt(batch, index, toy)];
    const moves = solution?.length ?? null;
    printer.add(JSON.stringify({ position, real, solution, moves, output, ...more }));
  }

  const work = call.method
    ? (await import('./method')).solveAllByMethod(batch, toy, answer)
    : solveAll(new WheelsSolver({ toy }), batch.pieces, limit, answer);
  await terminal.run(work);
  printer.end();
  return EXIT.answered;
}

async function draw(terminal: Terminal, { file, toy, method }: WheelsCall, batch: Batch) {
  if (batch.lines.length !== 1) {
    const found = counted(batch.lines.length, 'position');
    throw new Failure(aboutFile(file, `--svg takes one position, but the input has ${found}.`));
  }
  if (!isRealAt(batch, 0, toy)) throw new Failure(aboutFile(file, whyUnreal(batch, 0, toy)));
  const { wheelsSvg } = await import('./storyboards');
  terminal.print(await terminal.run(wheelsSvg({ toy, position: positionAt(batch, 0) }, method)));
  return EXIT.answered;
}

export async function wheels(terminal: Terminal, call: WheelsCall): Promise<number> {
  const { batch } = await readPuzzle(terminal, call.file, 'wheels', call.toy);
  if (batch.problems.size > 0) {
    // Answers for only some of the lines would no longer line up with the input.
    reportProblems(terminal, call.file, batch);
    return EXIT.badInput;
  }
  if (call.svg) return draw(terminal, call, batch);
  warnOfUnreal(terminal, batch, call.toy);
  return call.check === undefined
    ? solve(terminal, call, batch)
    : check(terminal, call, batch, call.check);
}
