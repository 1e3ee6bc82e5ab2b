import { parseArgs } from 'node:util';
import { EXIT, Failure } from './terminal';

export const USAGE = `Finds the shortest way through two olympiad puzzles.

Usage:
  fewest courtyard [FILE] [--colour C] [--json] [--check OUTPUT]
  fewest wheels [FILE] [--max-moves N] [--json] [--check OUTPUT]
  fewest serve [--port P]

FILE left out, or -, means standard input.

Options:
  --colour C      finish the yard in this colour, not in the best one
  --max-moves N   the longest solution to print (default 16; 26 solves everything)
  --json          print one JSON object a line
  --check OUTPUT  judge another program's output; exit 1 unless all of it is right
  --port P        serve the app on this port of 127.0.0.1 (default 4173, or any free one)
  -h, --help      print this help
  -v, --version   print the version

Exit codes: 0 with an answer, 1 for bad input, 2 for a wrong call.
`;

export interface Solving {
  readonly file: string;
  readonly json: boolean;
  readonly check: string | undefined;
}

export type Call =
  | { command: 'help' | 'version' }
  | { command: 'serve'; port: number | undefined }
  | ({ command: 'courtyard'; colour: number | undefined } & Solving)
  | ({ command: 'wheels'; maxMoves: number | undefined } & Solving);

const OPTIONS = {
  colour: { type: 'string' },
  'max-moves': { type: 'string' },
  json: { type: 'boolean' },
  check: { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS_OF = {
  courtyard: ['colour', 'json', 'check'],
  wheels: ['max-moves', 'json', 'check'],
  serve: ['port'],
};

export const wrongCall = (message: string): Failure =>
  new Failure(`${message}\nTry “fewest --help”.`, EXIT.wrongCall);

function wholeNumber(option: string, text: string | undefined, min: number, max: number) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw wrongCall(`--${option} takes a whole number from ${min} to ${max}, not “${text}”.`);
}

const parseOptions = (args: string[]) =>
  parseArgs({ args, options: OPTIONS, allowPositionals: true });

function parse(args: string[]): ReturnType<typeof parseOptions> {
  // A contest's call has no options, and Node takes over a millisecond to load its parser.
  if (!args.some((arg) => arg.startsWith('-'))) return { values: {}, positionals: args };
  try {
    return parseOptions(args);
  } catch (error) {
    throw wrongCall(`${error instanceof Error ? error.message.split(/\.\s/)[0] : String(error)}.`);
  }
}

export function readCall(args: string[]): Call {
  const { values, positionals } = parse(args);
  const [command, ...files] = positionals;
  if (values.help || command === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };
  if (command !== 'courtyard' && command !== 'wheels' && command !== 'serve') {
    const found = command ? `, not “${command}”` : '';
    throw wrongCall(`expected a command: courtyard, wheels or serve${found}.`);
  }

  const stray = Object.keys(values).find((option) => !OPTIONS_OF[command].includes(option));
  if (stray) throw wrongCall(`“fewest ${command}” has no option --${stray}.`);
  const surplus = files.at(command === 'serve' ? 0 : 1);
  if (surplus !== undefined) throw wrongCall(`unexpected argument “${surplus}”.`);
  if (command === 'serve') return { command, port: wholeNumber('port', values.port, 0, 65_535) };

  const solving = { file: files.at(0) ?? '-', json: values.json ?? false, check: values.check };
  if (solving.file === '-' && solving.check === '-') {
    throw wrongCall('the input and the output to check cannot both be standard input.');
  }
  if (command === 'wheels') {
    return { command, maxMoves: wholeNumber('max-moves', values['max-moves'], 0, 1e6), ...solving };
  }
  if (values.colour !== undefined && solving.check !== undefined) {
    throw wrongCall('--check judges the best answer, so it cannot go with --colour.');
  }
  return { command, colour: wholeNumber('colour', values.colour, 1, 1e6), ...solving };
}
