import { readInput, type Input, type Puzzle } from '../core/input';
import { decode } from '../core/text/decode';
import { attempt, type Problem } from '../core/text/problem';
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

export function readPuzzle<Wanted extends Puzzle>(
  terminal: Terminal,
  file: string,
  puzzle: Wanted,
) {
  const outcome = readInput(terminal.read(file), puzzle);
  if (!outcome.ok) throw refusal(file, outcome.problem);
  const input = outcome.value;
  const found = input.puzzle;
  if (!isOf(input, puzzle)) {
    throw new Failure(aboutFile(file, `this is input for the ${found}. Use “fewest ${found}”.`));
  }
  for (const remark of input.remarks) terminal.warn(`warning: ${words.remark(remark)}`);
  return input;
}

export function readOutput(terminal: Terminal, file: string): string {
  const outcome = attempt(() => decode(terminal.read(file)));
  if (!outcome.ok) throw refusal(file, outcome.problem);
  return outcome.value;
}
