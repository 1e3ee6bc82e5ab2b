import { version } from '../../package.json';
import { readCall, type Call } from './arguments';
import { courtyard } from './courtyard';
import { EXIT, Failure, OutputClosed, type Terminal } from './terminal';
import { wheels } from './wheels';

const USAGE = `Finds the shortest way through two olympiad puzzles.

Usage:
  fewest courtyard [FILE] [--colour C] [--json] [--svg] [--check OUTPUT]
  fewest wheels [FILE] [--toy T] [--to GOAL] [--max-moves N] [--all] [--method]
                [--json] [--svg] [--check OUTPUT]
  fewest stress PUZZLE [--seed S] [--seconds T] [--timeout T] [--files IN OUT] [--] COMMAND…
  fewest tests PUZZLE FOLDER [--seed S]
  fewest serve [--port P]

FILE left out, or -, means standard input. PUZZLE is courtyard or wheels.

courtyard and wheels solve the input:
  --colour C      finish the yard in this colour, not in the best one
  --toy T         classic (the default), novice, challenger or avenger
  --to GOAL       solve to this position, 24 numbers in quotes, with no default limit
  --max-moves N   the longest solution to print (default 16 for classic; 26 solves all)
  --all           every shortest solution, in rising order
  --method        the solution by the method that the app teaches, not the shortest
  --json          print one JSON object a line
  --svg           print the solution's storyboard as one SVG picture
  --check OUTPUT  judge another program's output; exit 1 unless all of it is right

stress finds the smallest input on which your program fails, and tests writes a test set:
  --seed S        any text; the same seed gives the same inputs (default 1)
  --seconds T     how long to look; the test set always runs whole (default 10)
  --timeout T     the seconds allowed for one input (default 3; for the wheels, 5)
  --files IN OUT  the program reads and writes these files, such as b.in and b.out;
                  - stands for its standard input or output

serve opens the app to this computer's browsers:
  --port P        the port on 127.0.0.1 (default 4173, or any free one)

  -h, --help      print this help
  -v, --version   print the version

Exit codes: 0 with an answer, 1 for bad input or a wrong answer, 2 for a wrong call.
`;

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
