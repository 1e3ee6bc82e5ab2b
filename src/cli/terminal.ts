/** What every command shares: its input, its output and its ways to fail. */
import { readInput, type Input, type Puzzle } from '../core/input';
import { hasEmptyLine } from '../core/output';
import { decode } from '../core/text/decode';
import { attempt, type Problem } from '../core/text/problem';
import { faultsOf, isReal } from '../core/wheels/faults';
import type { Position } from '../core/wheels/position';
import { TOYS, type Toy } from '../core/wheels/toys';
import type { Work } from '../core/work';
import { input as words } from '../messages/en/input';
import { verdicts } from '../messages/en/verdicts';

/** A command's input and output, so that tests can stand in for them. */
export interface Terminal {
  /** A file's bytes; `-` is standard input. `wanted` tells someone at a keyboard what to type. */
  read(file: string, wanted: string): Promise<Uint8Array>;
  print(text: string): void;
  warn(line: string): void;
  /** Shown only on a terminal, until the next line replaces it. */
  showProgress(text: string): void;
  /** Runs work to its end, showing its progress. Throws `OutputClosed` once nobody is reading. */
  run<Result>(work: Work<Result>): Promise<Result>;
  /** Waits until all that was printed has been written. */
  flush(): Promise<void>;
}

export const EXIT = { answered: 0, badInput: 1, wrongAnswer: 1, wrongCall: 2 } as const;

/** Ends the command with a message and an exit code. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.badInput,
  ) {
    super(message);
  }
}

/** Ends the command quietly, as in `fewest wheels list.txt | head`. */
export class OutputClosed extends Error {}

export const wrongCall = (message: string): Failure =>
  new Failure(`${message}\nTry “fewest --help”.`, EXIT.wrongCall);

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EEXIST: 'a file of that name is in the way',
  ENOTDIR: 'a part of the path is not a directory',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? String(error);

export const aboutFile = (file: string, text: string): string =>
  file === '-' ? text : `${file}: ${text}`;

const refusal = (file: string, problem: Problem) =>
  new Failure(aboutFile(file, words.problem(problem)));

const isOf = <Wanted extends Puzzle>(
  input: Input,
  puzzle: Wanted,
): input is Extract<Input, { puzzle: Wanted }> => input.puzzle === puzzle;

const WANTED: Record<Puzzle, string> = {
  courtyard: 'a yard (N and K, then the tiles)',
  wheels: 'a list of positions (24 numbers each)',
};

export async function readPuzzle<Wanted extends Puzzle>(
  terminal: Terminal,
  file: string,
  puzzle: Wanted,
  toy?: Toy,
) {
  const outcome = readInput(await terminal.read(file, WANTED[puzzle]), puzzle, toy);
  if (!outcome.ok) throw refusal(file, outcome.problem);
  const input = outcome.value;
  const found = input.puzzle;
  if (!isOf(input, puzzle)) {
    throw new Failure(aboutFile(file, `this is input for the ${found}. Use “fewest ${found}”.`));
  }
  for (const remark of input.remarks) terminal.warn(`warning: ${words.remark(remark)}`);
  return input;
}

/** Goes on from the position's name, as in “line 2 is no real position…”. */
export function whyUnreal(position: Position, toy: Toy): string {
  const other = TOYS.find((each) => isReal(position, 0, each));
  if (other) return `is no real position of the ${toy} toy, but it is one with --toy ${other}.`;
  return `is no real position. ${faultsOf(position, toy).map(words.fault).join(' ')}`;
}

const OUTPUT = 'the output to check';

export async function readOutput(terminal: Terminal, file: string): Promise<string> {
  const bytes = await terminal.read(file, OUTPUT);
  const outcome = attempt(() => decode(bytes));
  if (!outcome.ok) throw refusal(file === '-' ? OUTPUT : file, outcome.problem);
  if (hasEmptyLine(outcome.value)) terminal.warn(`warning: ${verdicts.emptyLine}`);
  return outcome.value;
}

const CHUNK_LENGTH = 16_384;

/** Prints lines in chunks, since a write for each would take longer than solving does. */
export function linePrinter(terminal: Terminal) {
  let pending = '';
  function end(): void {
    terminal.print(pending);
    pending = '';
  }
  function add(line: string): void {
    pending += `${line}\n`;
    if (pending.length >= CHUNK_LENGTH) end();
  }
  return { add, end };
}
