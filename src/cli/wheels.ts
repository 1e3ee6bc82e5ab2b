/** `fewest wheels`: solves a list of positions, draws one, or judges an output. */
import { isRealAt, positionAt, solveAll, type Batch } from '../core/wheels/batch';
import { checkWheels, statedLimit, tallyOf, type WheelsVerdict } from '../core/wheels/check';
import { contestLine, noSolution } from '../core/wheels/contest';
import { isReal } from '../core/wheels/faults';
import type { Stage } from '../core/wheels/method/steps';
import { CONTEST_LIMIT } from '../core/wheels/moves';
import { toDigits } from '../core/wheels/notation';
import type { Position } from '../core/wheels/position';
import { WheelsSolver } from '../core/wheels/solver/solvers';
import type { Toy } from '../core/wheels/toys';
import { share, type Work } from '../core/work';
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
  whyUnreal,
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

const whyLineIsUnreal = (batch: Batch, index: number, toy: Toy): string =>
  `line ${batch.lines[index]} ${whyUnreal(positionAt(batch, index), toy)}`;

function warnOfUnreal(terminal: Terminal, batch: Batch, toy: Toy): void {
  let count = 0;
  for (const index of batch.lines.keys()) {
    if (isRealAt(batch, index, toy)) continue;
    if (++count <= MAX_SHOWN) terminal.warn(`warning: ${whyLineIsUnreal(batch, index, toy)}`);
  }
  if (count > MAX_SHOWN) terminal.warn(`warning: ${count - MAX_SHOWN} more cannot be real.`);
}

const limitOf = ({ maxMoves, toy, goal, method }: WheelsCall): number =>
  maxMoves ?? (toy === 'classic' && !goal && !method ? CONTEST_LIMIT : Infinity);

/** Of wrong answers in a row, those beyond this many are summed up in one line. */
const MAX_WRONG_IN_A_ROW = 20;

export const caseLine = (verdict: WheelsVerdict, index: number): string =>
  `${verdict.kind === 'extra' ? '' : `Case ${index + 1}: `}${verdictWords.wheels(verdict)}`;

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
  yield verdictWords.total(tallyOf(verdicts));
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

/** The solutions to print for one position, the best first, and the fields that its JSON gains. */
interface Answer {
  readonly solutions: readonly string[];
  readonly more?: object;
}

type Answering = (position: Position) => Work<Answer>;

function withEverySolution(call: WheelsCall): Answering {
  const solver = new WheelsSolver(call);
  return function* (position) {
    const solutions = yield* solver.allShortest(position, limitOf(call));
    return { solutions, more: { solutions } };
  };
}

/** The method is loaded on first use, so that it does not slow the start of solving. */
async function byMethod(toy: Toy): Promise<Answering> {
  const { solveByMethod } = await import('../core/wheels/method/solve');
  const { movesOf } = await import('../core/wheels/method/steps');
  return function* (position) {
    if (!isReal(position, 0, toy)) return { solutions: [], more: { stages: null } };
    const stages = yield* solveByMethod({ toy, position });
    return { solutions: [toDigits(movesOf(stages))], more: { stages: stages.map(inDigits) } };
  };
}

const inDigits = ({ piece, steps }: Stage) => ({
  piece,
  steps: steps.map(({ setUp, trick, undo }) => ({
    setUp: toDigits(setUp),
    trick: toDigits(trick),
    undo: toDigits(undo),
  })),
});

async function solve(terminal: Terminal, call: WheelsCall, batch: Batch) {
  const { toy } = call;
  const limit = limitOf(call);
  const printer = linePrinter(terminal);

  function print({ solutions, more }: Answer, index: number): void {
    const solution = solutions.at(0) ?? null;
    const output =
      solution === null ? noSolution(statedLimit(toy, limit)) : contestLine(solution, limit);
    if (!call.json) return printer.add(solutions.length > 1 ? solutions.join(' ') : output);
    const [position, real] = [positionAt(batch, index), isRealAt(batch, index, toy)];
    const moves = solution?.length ?? null;
    printer.add(JSON.stringify({ position, real, solution, moves, output, ...more }));
  }

  function* printEach(answering: Answering): Work<void> {
    const count = batch.lines.length;
    for (const index of batch.lines.keys()) {
      print(yield* share(answering(positionAt(batch, index)), index / count, 1 / count), index);
      yield (index + 1) / count;
    }
  }

  const printBest = (best: string | null, index: number) =>
    print({ solutions: best === null ? [] : [best] }, index);

  if (call.method) await terminal.run(printEach(await byMethod(toy)));
  else if (call.all) await terminal.run(printEach(withEverySolution(call)));
  else await terminal.run(solveAll(new WheelsSolver(call), batch.pieces, limit, printBest));
  printer.end();
  return EXIT.answered;
}

async function draw(terminal: Terminal, { file, toy, goal, method }: WheelsCall, batch: Batch) {
  if (batch.lines.length !== 1) {
    const found = counted(batch.lines.length, 'position');
    throw new Failure(aboutFile(file, `--svg takes one position, but the input has ${found}.`));
  }
  if (!isRealAt(batch, 0, toy)) throw new Failure(aboutFile(file, whyLineIsUnreal(batch, 0, toy)));
  const { wheelsSvg } = await import('./storyboards');
  terminal.print(
    await terminal.run(wheelsSvg({ toy, goal, position: positionAt(batch, 0) }, method)),
  );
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
