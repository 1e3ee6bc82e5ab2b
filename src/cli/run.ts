import { version } from '../../package.json';
import { readCall, USAGE, type Call } from './arguments';
import { courtyard } from './courtyard';
import { serve } from './serve';
import { EXIT, Failure, type Terminal } from './terminal';
import { wheels } from './wheels';

async function perform(call: Call, terminal: Terminal, appRoot: string): Promise<number> {
  if (call.command === 'courtyard') return courtyard(terminal, call, call.colour);
  if (call.command === 'wheels') return wheels(terminal, call, call.maxMoves);
  if (call.command === 'serve') {
    const { url } = await serve(appRoot, call.port);
    terminal.print(`Fewest is at ${url}\n`);
  } else {
    terminal.print(call.command === 'help' ? USAGE : `${version}\n`);
  }
  return EXIT.answered;
}

/** Carries out one command line and returns its exit code. */
export async function run(args: string[], terminal: Terminal, appRoot: string): Promise<number> {
  try {
    return await perform(readCall(args), terminal, appRoot);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    terminal.warn(error.message);
    return error.exitCode;
  }
}
