import { version } from '../../package.json';
import { readCall, type Call } from './arguments';
import { EXIT, Failure, OutputClosed, type Terminal } from './terminal';
import { USAGE } from './usage';

/** Each command is loaded on first use, so that none slows the start of another. */
async function perform(call: Call, terminal: Terminal, appRoot: string): Promise<number> {
  switch (call.command) {
    case 'courtyard':
      return (await import('./courtyard')).courtyard(terminal, call);
    case 'wheels':
      return (await import('./wheels')).wheels(terminal, call);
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
