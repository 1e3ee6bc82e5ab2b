/** `fewest stress`: finds the smallest input on which someone's program fails. */
import { constants } from 'node:os';
import { counted } from '../../messages/plural';
import type { StressCall } from '../arguments';
import { appAddress } from '../serve';
import { EXIT, type Terminal } from '../terminal';
import { askProgram } from './program';
import { courtyardStress, wheelsStress, type StressPuzzle } from './puzzles';
import { search, type Fault, type Finding } from './search';

/** The program has a process group of its own, which these would not reach from the terminal. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A shell reports a command that was ended by a signal as this plus the signal's number. */
const SIGNAL_EXIT = 128;

function report<Input>(terminal: Terminal, puzzle: StressPuzzle<Input>, finding: Finding<Input>) {
  terminal.warn('the smallest failing input that was found:');
  terminal.print(puzzle.format(finding.input));
  terminal.warn(finding.verdict);
  if (finding.failsOnlyTogether) {
    terminal.warn(
      'Each of these positions is answered rightly alone. Look for state that the program keeps ' +
        'between positions, such as a table or a queue that is not cleared.',
    );
  }
  if (!finding.isSmallest) {
    terminal.warn('Shrinking was cut short, so a smaller input may fail too. Raise --seconds.');
  }
  const route = puzzle.route(finding.input, finding.index);
  terminal.warn(
    route
      ? `To see it in the app, run “fewest serve” and open ${appAddress()}${route}`
      : 'It is too large for a link. To see it in the app, save it by adding “> failing.txt” to ' +
          'this command, run “fewest serve”, and drop that file on the page.',
  );
}

function summary(passed: number, testSetSize: number, interrupted: boolean): string {
  const result = `no failure found in ${counted(passed, 'input')}`;
  if (interrupted) return `interrupted, with ${result}.`;
  if (passed >= testSetSize) return `${result}.`;
  return `${result}, but the test set alone has ${testSetSize}. Raise --seconds to run them all.`;
}

async function stressWith<Input>(
  terminal: Terminal,
  call: StressCall,
  puzzle: StressPuzzle<Input>,
): Promise<number> {
  const controller = new AbortController();
  const interruption = controller.signal;
  const interrupt = (signal: NodeJS.Signals) => controller.abort(constants.signals[signal]);
  const run = { command: call.program, timeout: call.timeout ?? puzzle.timeout, interruption };

  async function test(input: Input): Promise<Fault | null> {
    const reply = await askProgram({ ...run, input: puzzle.format(input) }, call.files);
    if ('verdict' in reply) return reply;
    const mistake = puzzle.judge(input, reply.output);
    return mistake && { verdict: `Wrong answer. ${mistake.reason}`, index: mistake.index };
  }

  function onProgress(stage: 'searching' | 'shrinking', runs: number): void {
    const doing = stage === 'searching' ? 'Looking for a failure' : 'Shrinking the failing input';
    terminal.showProgress(`${doing}… ${counted(runs, 'run')}`);
  }

  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const { seconds } = call;
    const { passed, finding } = await search({ puzzle, seconds, interruption, test, onProgress });
    if (finding) {
      report(terminal, puzzle, finding);
      return EXIT.wrongAnswer;
    }
    terminal.warn(summary(passed, puzzle.testSet.length, interruption.aborted));
    return interruption.aborted ? SIGNAL_EXIT + Number(interruption.reason) : EXIT.answered;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

export const stress = (terminal: Terminal, call: StressCall): Promise<number> =>
  call.puzzle === 'courtyard'
    ? stressWith(terminal, call, courtyardStress(call.seed))
    : stressWith(terminal, call, wheelsStress(call.seed));
