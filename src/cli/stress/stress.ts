/** `fewest stress`: finds the smallest input on which someone's program fails. */
import { constants } from 'node:os';
import { hasEmptyLine } from '../../core/output';
import { decode } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import { verdicts as words } from '../../messages/en/verdicts';
import { counted } from '../../messages/plural';
import type { Files, StressCall } from '../arguments';
import { appAddress } from '../serve';
import { EXIT, Failure, type Terminal } from '../terminal';
import {
  adviceOn,
  hasErrorReport,
  inputNamesIn,
  otherFiles,
  ownWords,
  verdictOn,
  whyNotStarted,
} from './diagnosis';
import { runProgram, type Result, type Run } from './program';
import { courtyardStress, wheelsStress, type StressPuzzle } from './puzzles';
import { Search, type Failing, type Fault, type Finding } from './search';

/** The program has a process group of its own, which these would not reach from the terminal. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A shell reports a command that was ended by a signal as this plus the signal's number. */
const SIGNAL_EXIT = 128;

/** The program as it was called, which can be given inputs and judged. */
function programFor<Input>(
  call: StressCall,
  puzzle: StressPuzzle<Input>,
  interruption: AbortSignal,
) {
  const { program: command } = call;
  const timeout = call.timeout ?? puzzle.timeout;
  const runOn = (input: Input, files = call.files): Run => ({
    command,
    input: puzzle.format(input),
    files,
    timeout,
    interruption,
  });
  /** What was amiss in runs that passed, the first of each kind. */
  const warnings: { emptyLine?: string; errorReport?: string } = {};

  function faultIn(result: Result, input: Input): Fault | null {
    const output = attempt(() => decode(result.output));
    if (result.kind !== 'finished' || (output.ok && output.value.trim() === '')) {
      return {
        verdict: verdictOn(result, runOn(input)),
        isTimeLimit: result.kind === 'time-limit',
      };
    }
    if (!output.ok) return { verdict: 'Wrong answer. The output is not text.' };
    const mistake = puzzle.judge(input, output.value);
    if (mistake) return { verdict: `Wrong answer. ${mistake.reason}`, mistake };
    if (hasEmptyLine(output.value)) warnings.emptyLine = words.emptyLine;
    if (hasErrorReport(result.errors)) {
      warnings.errorReport ??= `The program reported an error, though its answer was right.${ownWords(result)}`;
    }
    return null;
  }

  async function test(input: Input): Promise<Fault | null> {
    const result = await runProgram(runOn(input));
    const cause = !interruption.aborted && whyNotStarted(command[0], result);
    if (cause) throw new Failure(`cannot start “${command[0]}”: ${cause}.`, EXIT.wrongCall);
    const fault = faultIn(result, input);
    return fault && { ...fault, verdict: fault.verdict + ownWords(result) };
  }

  const isRightWith = async (files: Files, input: Input) =>
    faultIn(await runProgram(runOn(input, files)), input) === null;

  /** Fails if the program is right after all when it is given other files than the call names. */
  async function checkFiles({ input, verdict }: Failing<Input>): Promise<void> {
    // The example is tried too, since a program that reads nothing may get `0 0` right.
    const [example] = puzzle.testSet;
    for await (const files of otherFiles(runOn(example), verdict)) {
      if ((await isRightWith(files, example)) && (await isRightWith(files, input))) {
        throw new Failure(adviceOn(files), EXIT.wrongCall);
      }
    }
  }

  return { timeout, warnings, test, checkFiles };
}

function report<Input>(terminal: Terminal, puzzle: StressPuzzle<Input>, finding: Finding<Input>) {
  terminal.warn('the smallest failing input that was found:');
  terminal.print(puzzle.format(finding.input));
  terminal.warn(finding.verdict);
  if (finding.failsOnlyTogether) {
    terminal.warn(
      'These positions are answered rightly when they are given apart. Look for state that the ' +
        'program keeps between positions, such as a table or a queue that is not cleared.',
    );
  }
  if (!finding.isSmallest) {
    terminal.warn('Shrinking was cut short, so a smaller input may fail too. Raise --seconds.');
  }
  if (finding.mistake) terminal.warn('A judge with weaker tests may accept this program.');
  const route = puzzle.route(finding.input, finding.mistake);
  terminal.warn(
    route
      ? `To see it in the app, run “fewest serve” and open ${appAddress()}${route}`
      : 'It is too large for a link. To see it in the app, save it by adding “> failing.txt” to ' +
          'this command, run “fewest serve”, and drop that file on the page.',
  );
}

function summary(passed: number, testSetSize: number, seconds: number): string {
  const seeded = counted(passed - testSetSize, 'seeded input');
  const longer = Math.max(60, Math.ceil(10 * seconds));
  return `no failure found in ${testSetSize} tests and ${seeded}. To look for longer, add --seconds ${longer}.`;
}

async function stressWith<Input>(
  terminal: Terminal,
  call: StressCall,
  puzzle: StressPuzzle<Input>,
  interruption: AbortSignal,
): Promise<number> {
  function onProgress(stage: 'searching' | 'shrinking', runs: number): void {
    const doing = stage === 'searching' ? 'Looking for a failure' : 'Shrinking the failing input';
    terminal.showProgress(`${doing}… ${counted(runs, 'run')}`);
  }

  const { timeout, warnings, test, checkFiles } = programFor(call, puzzle, interruption);
  const { seconds } = call;
  const search = new Search({ puzzle, seconds, timeout, interruption, test, onProgress });
  const first = await search.firstFailure();
  if (first) await checkFiles(first);
  if (first && (await search.failsAlike(first))) {
    terminal.warn('the program fails alike on every input tried, so this one is not shrunk:');
    terminal.print(puzzle.format(first.input));
    terminal.warn(first.verdict);
    const name = call.files ? undefined : inputNamesIn(call.program, first.verdict).at(0);
    if (name) terminal.warn(`The program mentions ${name}. If it reads that file, use --files.`);
    return EXIT.wrongAnswer;
  }
  const finding = first ? await search.shrunk(first) : search.hang;
  if (finding) {
    report(terminal, puzzle, finding);
    return EXIT.wrongAnswer;
  }

  for (const warning of Object.values(warnings)) terminal.warn(`warning: ${warning}`);
  if (search.tooManyCases < Infinity) {
    terminal.warn(
      `warning: ${search.tooManyCases} positions at once took over ${counted(timeout, 'second')}, ` +
        'so the program was given fewer at a time. A judge may find it too slow.',
    );
  }
  if (interruption.aborted) {
    terminal.warn(`interrupted, with no failure found in ${counted(search.passed, 'input')}.`);
    return SIGNAL_EXIT + Number(interruption.reason);
  }
  terminal.warn(summary(search.passed, puzzle.testSet.length, seconds));
  return EXIT.answered;
}

export async function stress(terminal: Terminal, call: StressCall): Promise<number> {
  const controller = new AbortController();
  const interrupt = (signal: NodeJS.Signals) => controller.abort(constants.signals[signal]);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await (call.puzzle === 'courtyard'
      ? stressWith(terminal, call, courtyardStress(call.seed), controller.signal)
      : stressWith(terminal, call, wheelsStress(call.seed), controller.signal));
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
