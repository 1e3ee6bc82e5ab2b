import type { Work } from '../core/work';

/** All that a command needs of the outside world, so that tests can stand in for it. */
export interface Terminal {
  /** A file's bytes; `-` is standard input. */
  read(file: string): Uint8Array;
  print(text: string): void;
  warn(line: string): void;
  /** Runs work to its end, showing its progress if anyone is watching. */
  run<Result>(work: Work<Result>): Result;
}

export const EXIT = { answered: 0, badInput: 1, wrongCall: 2 } as const;

/** Ends the command with a message and an exit code. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.badInput,
  ) {
    super(message);
  }
}

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';
