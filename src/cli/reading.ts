import { readInput, type Input, type Puzzle } from '../core/input';
import { decode } from '../core/text/decode';
import { attempt, type Problem } from '../core/text/problem';
import type { Toy } from '../core/wheels/toys';
import { input as words } from '../messages/en/input';
import { Failure, type Terminal } from './terminal';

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

const OUTPUT = 'the output to check';

export async function readOutput(terminal: Terminal, file: string): Promise<string> {
  const bytes = await terminal.read(file, OUTPUT);
  const outcome = attempt(() => decode(bytes));
  if (!outcome.ok) throw refusal(file === '-' ? OUTPUT : file, outcome.problem);
  return outcome.value;
}
