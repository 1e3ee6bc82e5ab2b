/** What the checkers of both puzzles notice in a program's output. */
import { excerpt } from './text/problem';

/** Where a line of a program's output stops being readable. */
export interface Unreadable {
  /** The line, shortened so that the character stays in view. */
  readonly found: string;
  /** Counts from 1. */
  readonly column: number;
  /** The character there; empty if the line ends too soon. */
  readonly character: string;
}

/** Enough for the whole of either fixed sentence of the wheels. */
const QUOTED_BEFORE = 40;

export function unreadableAt(line: string, offset: number): Unreadable {
  const start = Math.max(0, offset - QUOTED_BEFORE);
  const rest = excerpt(line.slice(offset));
  const [character = ''] = rest;
  const found = `${start > 0 ? '…' : ''}${line.slice(start, offset)}${rest}`;
  return { found, column: offset + 1, character };
}

/** The checkers pass over an empty line before an answer, but a judge that compares lines does not. */
export const hasEmptyLine = (output: string): boolean => /^[ \t]*\n/m.test(output.trimEnd());
