import type { Work } from '../core/work';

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
