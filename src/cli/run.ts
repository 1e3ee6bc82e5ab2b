import { version } from '../../package.json';
import { readCall, type Call } from './arguments';
import { courtyard } from './courtyard';
import { EXIT, Failure, OutputClosed, type Terminal } from './terminal';
import { USAGE } from './usage';
import { wheels } from './wheels';

/** The other commands are loaded on first use, so that they do not slow the start of solving. */
async function perform(call: Call, terminal: Terminal, appRoot: string): Promise<number> {
  switch (call.command) {
    case 'courtyard':
      return courtyard(terminal, call);
    case 'wheels':
      return wheels(terminal, call);
    case 'stress':
      return (await import('./stress/stress')).stress(terminal, call);
    case 'tests':
      return (await import('./tests')).writeTests(terminal, call);
    case 'serve':
      return (await import('./serve')).serveCommand(terminal, appRoot, call.port);
    case 'help':
    case 'version':
      terminal.print(call.command === 'help' ? USAGE : `${version}\n`);
      return EXIT.answered;
  }
}

/** Carries out one command line and returns its exit code. */
export async function run(args: string[], terminal: Terminal, appRoot: string): Promise<number> {
  try {
    const exitCode = await perform(readCall(args), terminal, appRoot);
    await terminal.flush();
    return exitCode;
  } catch (error) {
    if (error instanceof OutputClosed) return EXIT.answered;
    if (!(error instanceof Failure)) throw error;
    terminal.warn(error.message);
    return error.exitCode;
  }
}
