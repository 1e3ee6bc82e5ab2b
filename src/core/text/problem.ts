/** What can be wrong with an input, as data. The page and the command line put it into words. */

/** Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** Finds places quickly as long as it is asked for them in order. */
export function placeFinder(text: string): (offset: number) => Place {
  let line = 1;
  let lineStart = 0;
  let lineEnd = endOfLine(text, 0);
  return (offset) => {
    while (offset > lineEnd) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = endOfLine(text, lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
}

export const placeAt = (text: string, offset: number): Place => placeFinder(text)(offset);

export type Quantity = 'size' | 'colours' | 'colour' | 'count' | 'piece';

export type Cause =
  | { kind: 'empty' }
  | { kind: 'only-text'; found: string }
  | { kind: 'not-text' }
  | { kind: 'file-too-large'; megabytes: number }
  | { kind: 'too-many-lines' | 'too-many-words'; limit: number }
  | { kind: 'nested-too-deep'; limit: number }
  | { kind: 'unmatched-bracket'; found: string }
  | { kind: 'bad-number'; found: string; of: Quantity; min: number; max: number }
  | { kind: 'ambiguous-number'; found: string }
  | { kind: 'empty-cell' }
  | { kind: 'over-limit'; found: string; of: 'size' | 'colours'; limit: number }
  | { kind: 'no-colour-count' }
  | { kind: 'count-of-tests' }
  | { kind: 'row-length'; found: number; expected: number }
  | { kind: 'row-count'; found: number; expected: number }
  | { kind: 'tile-count'; found: number; expected: number }
  | { kind: 'position-length'; found: number; expected: number }
  | { kind: 'bad-move'; found: string }
  | { kind: 'not-two-parts' }
  | { kind: 'too-many-moves'; limit: number };

/** `badLineLimit` is set if this is the first of so many problems that the reading stopped. */
export type Problem = Cause & Place & { readonly badLineLimit?: number };

/** Something that the reader accepted, but that the user should know of. */
export type Remark =
  /** The first few stretches of text that are no part of the puzzle, and how many more there are. */
  | { kind: 'left-out'; parts: readonly { line: number; text: string }[]; more: number }
  | { kind: 'beyond-contest'; size: number; colours: number }
  | { kind: 'read-without-header'; size: number }
  | { kind: 'size-differs'; declared: number; found: number }
  | { kind: 'count-differs'; declared: number; found: number };

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

const START: Place = { line: 1, column: 1 };

class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

/** Ends the reading at hand. The nearest `attempt` reports the problem. */
export function refuse(cause: Cause | Problem, place?: Place): never {
  throw new Refusal({ ...START, ...cause, ...place });
}

export function attempt<Value>(read: () => Value): Outcome<Value> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem };
    throw error;
  }
}

const QUOTE_LENGTH = 24;

/** A piece of the user's text, short enough for a message and with no control characters. */
export function excerpt(text: string): string {
  const short = text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
  return short.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd');
}
