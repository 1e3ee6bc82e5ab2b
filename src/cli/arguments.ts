import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { Puzzle } from '../core/input';
import { isToy, TOYS, type Toy } from '../core/wheels/toys';
import { wrongCall } from './terminal';

interface Solving {
  readonly file: string;
  readonly json: boolean;
  readonly svg: boolean;
  readonly check: string | undefined;
}

export interface CourtyardCall extends Solving {
  readonly command: 'courtyard';
  readonly colour: number | undefined;
}

export interface WheelsCall extends Solving {
  readonly command: 'wheels';
  readonly maxMoves: number | undefined;
  readonly toy: Toy;
  readonly method: boolean;
}

export interface TestsCall {
  readonly command: 'tests';
  readonly puzzle: Puzzle;
  readonly folder: string;
  readonly seed: string;
}

export interface StressCall {
  readonly command: 'stress';
  readonly puzzle: Puzzle;
  readonly seed: string;
  readonly seconds: number;
  readonly timeout: number | undefined;
  readonly files: { readonly input: string; readonly output: string } | undefined;
  /** The program to test, and its arguments. */
  readonly program: readonly string[];
}

export type Call =
  | { command: 'help' }
  | { command: 'version' }
  | { command: 'serve'; port: number | undefined }
  | CourtyardCall
  | WheelsCall
  | TestsCall
  | StressCall;

const OPTIONS = {
  colour: { type: 'string' },
  'max-moves': { type: 'string' },
  toy: { type: 'string' },
  method: { type: 'boolean' },
  json: { type: 'boolean' },
  svg: { type: 'boolean' },
  check: { type: 'string' },
  seed: { type: 'string' },
  seconds: { type: 'string' },
  timeout: { type: 'string' },
  files: { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Option = keyof typeof OPTIONS;
type Parsed = ReturnType<typeof parse>;

/** Pairs of options that cannot be given together, and why. */
const CONFLICTS: readonly [Option, Option, string][] = [
  ['check', 'colour', 'judges the best answer'],
  ['check', 'method', 'judges the shortest solution'],
  ['method', 'max-moves', 'has no limit'],
  ['svg', 'max-moves', 'draws the solution however long it is'],
  ['svg', 'json', 'prints a picture'],
  ['svg', 'check', 'prints a picture'],
];

const DEFAULT_SEED = '1';
const DEFAULT_SECONDS = 10;
const MAX_SECONDS = 86_400;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    throw wrongCall(`${error instanceof Error ? error.message.split(/\.\s/)[0] : String(error)}.`);
  }
}

function wholeNumber(option: Option, text: string | undefined, min: number, max: number) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw wrongCall(`--${option} takes a whole number from ${min} to ${max}, not “${text}”.`);
}

function duration(option: Option, text: string | undefined) {
  if (text === undefined) return undefined;
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw wrongCall(`--${option} takes seconds, above 0 and up to ${MAX_SECONDS}, not “${text}”.`);
}

function puzzleNamed(name: string | undefined): Puzzle {
  if (name === 'courtyard' || name === 'wheels') return name;
  throw wrongCall(`expected a puzzle: courtyard or wheels${name ? `, not “${name}”` : ''}.`);
}

/** Spaces round a seed are dropped, as on the page. */
const seedIn = ({ values }: Parsed): string => values.seed?.trim() || DEFAULT_SEED;

function refuseSurplus(argument: string | undefined): void {
  if (argument !== undefined) throw wrongCall(`unexpected argument “${argument}”.`);
}

function readSolving({ values, positionals: [, file = '-', surplus] }: Parsed): Solving {
  refuseSurplus(surplus);
  if (file === '-' && values.check === '-') {
    throw wrongCall('the input and the output to check cannot both be standard input.');
  }
  return { file, json: values.json ?? false, svg: values.svg ?? false, check: values.check };
}

function readCourtyard(parsed: Parsed): Call {
  const colour = wholeNumber('colour', parsed.values.colour, 1, 1e6);
  return { command: 'courtyard', colour, ...readSolving(parsed) };
}

function readWheels(parsed: Parsed): Call {
  const maxMoves = wholeNumber('max-moves', parsed.values['max-moves'], 0, 1e6);
  const { toy = 'classic', method = false } = parsed.values;
  if (!isToy(toy)) throw wrongCall(`--toy takes one of ${TOYS.join(', ')}, not “${toy}”.`);
  return { command: 'wheels', maxMoves, toy, method, ...readSolving(parsed) };
}

function readTests(parsed: Parsed): Call {
  const [, name, folder, surplus] = parsed.positionals;
  const puzzle = puzzleNamed(name);
  if (!folder) throw wrongCall('expected the folder to write the tests in.');
  refuseSurplus(surplus);
  return { command: 'tests', puzzle, folder, seed: seedIn(parsed) };
}

function fileNames(input: string, output: string | undefined): StressCall['files'] {
  const isName = (name: string) => name === basename(name) && !/^\.*$/.test(name);
  if (output && output !== input && [input, output].every(isName)) return { input, output };
  throw wrongCall('--files takes two different names with no folder, such as b.in b.out.');
}

function readStress(parsed: Parsed): Call {
  const { values, tokens } = parsed;
  const end = tokens.findIndex(({ kind }) => kind === 'option-terminator');
  const wordsIn = (some: typeof tokens) =>
    some.flatMap((token) => (token.kind === 'positional' ? [token.value] : []));
  const program = wordsIn(tokens.slice(end));
  if (end < 0 || !program[0]) {
    throw wrongCall('expected your program after “--”, as in “fewest stress wheels -- ./a.out”.');
  }

  // The parser gives an option one value, so the second name of --files is the word after it.
  const own = tokens.slice(0, end);
  const filesAt = own.findIndex((token) => token.kind === 'option' && token.name === 'files');
  const [outputFile] = filesAt < 0 ? [] : wordsIn(own.splice(filesAt + 1, 1));
  const [, name, surplus] = wordsIn(own);
  refuseSurplus(surplus);
  return {
    command: 'stress',
    files: values.files === undefined ? undefined : fileNames(values.files, outputFile),
    puzzle: puzzleNamed(name),
    seed: seedIn(parsed),
    seconds: duration('seconds', values.seconds) ?? DEFAULT_SECONDS,
    timeout: duration('timeout', values.timeout),
    program,
  };
}

function readServe({ values, positionals: [, surplus] }: Parsed): Call {
  refuseSurplus(surplus);
  return { command: 'serve', port: wholeNumber('port', values.port, 0, 65_535) };
}

const COMMANDS = new Map<string, { options: string[]; read: (parsed: Parsed) => Call }>([
  ['courtyard', { options: ['colour', 'json', 'svg', 'check'], read: readCourtyard }],
  ['wheels', { options: ['max-moves', 'toy', 'method', 'json', 'svg', 'check'], read: readWheels }],
  ['stress', { options: ['seed', 'seconds', 'timeout', 'files'], read: readStress }],
  ['tests', { options: ['seed'], read: readTests }],
  ['serve', { options: ['port'], read: readServe }],
]);

export function readCall(args: string[]): Call {
  const parsed = parse(args);
  const { values } = parsed;
  const [name] = parsed.positionals;
  if (values.help || name === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };
  const command = COMMANDS.get(name);
  if (!command) {
    const found = name ? `, not “${name}”` : '';
    throw wrongCall(`expected a command: courtyard, wheels, stress, tests or serve${found}.`);
  }

  const stray = Object.keys(values).find((option) => !command.options.includes(option));
  if (stray) throw wrongCall(`“fewest ${name}” has no option --${stray}.`);
  for (const [one, other, reason] of CONFLICTS) {
    if (one in values && other in values) {
      throw wrongCall(`--${one} ${reason}, so it cannot go with --${other}.`);
    }
  }
  return command.read(parsed);
}
