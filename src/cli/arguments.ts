/** Reads a command line into a call, or says what is wrong with it. */
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { readInput, type Puzzle } from '../core/input';
import { DEFAULT_SEED } from '../core/sample';
import { positionAt } from '../core/wheels/batch';
import { isReal } from '../core/wheels/faults';
import type { Position } from '../core/wheels/position';
import { isToy, TOYS, type Toy } from '../core/wheels/toys';
import { input as words } from '../messages/en/input';
import { whyUnreal, wrongCall } from './terminal';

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
  readonly goal: Position | undefined;
  readonly method: boolean;
  readonly all: boolean;
}

export interface TestsCall {
  readonly command: 'tests';
  readonly puzzle: Puzzle;
  readonly folder: string;
  readonly seed: string;
}

/** Where a program reads and writes. `-` is its standard input or output. */
export interface Files {
  readonly input: string;
  readonly output: string;
}

export interface StressCall {
  readonly command: 'stress';
  readonly puzzle: Puzzle;
  readonly seed: string;
  readonly seconds: number;
  readonly timeout: number | undefined;
  readonly files: Files | undefined;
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
  to: { type: 'string' },
  method: { type: 'boolean' },
  all: { type: 'boolean' },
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
  ['method', 'to', 'leads to the toy’s own goal'],
  ['all', 'method', 'lists the shortest solutions'],
  ['check', 'all', 'judges one solution of each position'],
  ['svg', 'all', 'draws one solution'],
  ['svg', 'json', 'prints a picture'],
  ['svg', 'check', 'prints a picture'],
];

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

function goalIn(text: string, toy: Toy): Position {
  const wanted = '--to takes one position of 24 numbers, in quotes.';
  const input = readInput(text, 'wheels', toy);
  if (!input.ok) throw wrongCall(`${wanted} ${words.problem(input.problem)}`);
  if (input.value.puzzle !== 'wheels' || input.value.batch.lines.length !== 1)
    throw wrongCall(wanted);
  const goal = positionAt(input.value.batch, 0);
  if (!isReal(goal, 0, toy)) throw wrongCall(`the goal of --to ${whyUnreal(goal, toy)}`);
  return goal;
}

function readWheels(parsed: Parsed): Call {
  const maxMoves = wholeNumber('max-moves', parsed.values['max-moves'], 0, 1e6);
  const { toy = 'classic', to, method = false, all = false } = parsed.values;
  if (!isToy(toy)) throw wrongCall(`--toy takes one of ${TOYS.join(', ')}, not “${toy}”.`);
  const goal = to === undefined ? undefined : goalIn(to, toy);
  return { command: 'wheels', maxMoves, toy, goal, method, all, ...readSolving(parsed) };
}

function readTests(parsed: Parsed): Call {
  const [, name, folder, surplus] = parsed.positionals;
  const puzzle = puzzleNamed(name);
  if (!folder) throw wrongCall('expected the folder to write the tests in.');
  refuseSurplus(surplus);
  return { command: 'tests', puzzle, folder, seed: seedIn(parsed) };
}

function fileNames(input: string, output: string | undefined): Files {
  const isName = (name: string) => name === basename(name) && !/^\.*$/.test(name);
  if (output && output !== input && [input, output].every(isName)) return { input, output };
  throw wrongCall('--files takes two different names with no folder, such as b.in b.out.');
}

/** PowerShell drops the `--` before the program of `stress`, so it is put back if it is missing. */
function withProgramMarked(args: string[]): string[] {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const end = tokens.find(({ kind }) => kind === 'option-terminator')?.index ?? args.length;
  const [command, , program] = tokens.filter((token, at) => {
    const before = tokens[at - 1];
    const isOutputFile = before?.kind === 'option' && before.name === 'files';
    return token.kind === 'positional' && token.index < end && !isOutputFile;
  });
  return program && args[command.index] === 'stress'
    ? args.toSpliced(program.index, 0, '--')
    : args;
}

function readStress(parsed: Parsed): Call {
  const { values, tokens } = parsed;
  const end = tokens.findIndex(({ kind }) => kind === 'option-terminator');
  const wordsIn = (some: typeof tokens) =>
    some.flatMap((token) => (token.kind === 'positional' ? [token.value] : []));
  const program = wordsIn(tokens.slice(end));
  if (end < 0 || !program[0]) {
    throw wrongCall('expected a puzzle and your program, as in “fewest stress wheels ./a.out”.');
  }

  // The parser gives an option one value, so the second name of --files is the word after it.
  const own = tokens.slice(0, end);
  const filesAt = own.findIndex((token) => token.kind === 'option' && token.name === 'files');
  const [outputFile] = filesAt < 0 ? [] : wordsIn(own.splice(filesAt + 1, 1));
  const [, name] = wordsIn(own);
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
  [
    'wheels',
    {
      options: ['max-moves', 'toy', 'to', 'method', 'all', 'json', 'svg', 'check'],
      read: readWheels,
    },
  ],
  ['stress', { options: ['seed', 'seconds', 'timeout', 'files'], read: readStress }],
  ['tests', { options: ['seed'], read: readTests }],
  ['serve', { options: ['port'], read: readServe }],
]);

export function readCall(args: string[]): Call {
  const parsed = parse(withProgramMarked(args));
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
