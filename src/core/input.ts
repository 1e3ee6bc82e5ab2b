/** The one reader behind the page and the command line. It tells the two puzzles apart. */
import { readCourtyard } from './courtyard/read';
import type { Yard } from './courtyard/yard';
import { decode, type Source } from './text/decode';
import { attempt, type Outcome, type Remark } from './text/problem';
import type { Batch } from './wheels/batch';
import { isReal } from './wheels/faults';
import { SLOTS } from './wheels/position';
import { readWheels } from './wheels/read';
import { GOALS, TOYS, type Toy } from './wheels/toys';

export type Puzzle = 'courtyard' | 'wheels';

export type Input = { readonly remarks: readonly Remark[] } & (
  | { readonly puzzle: 'courtyard'; readonly yard: Yard }
  | { readonly puzzle: 'wheels'; readonly batch: Batch }
);

const asCourtyard = (text: string): Outcome<Input> =>
  attempt(() => ({ puzzle: 'courtyard', ...readCourtyard(text) }));

const asWheels = (text: string): Outcome<Input> =>
  attempt(() => ({ puzzle: 'wheels', ...readWheels(text) }));

/** A yard of about 24 tiles has no use for more colours than this. */
const FEW_COLOURS = 5;

/**
 * Any 24 small numbers can be read as a position, but no yard has a real one. A 0 is not proof
 * enough, since a yard's colours may have been numbered from 0 by mistake.
 */
function isSurelyWheels(outcome: Outcome<Input>, toy: Toy): boolean {
  if (!outcome.ok || outcome.value.puzzle !== 'wheels') return false;
  const { pieces, lines } = outcome.value.batch;
  const isRealAt = (index: number) => TOYS.some((each) => isReal(pieces, index * SLOTS, each));
  if (lines.some((_, index) => isRealAt(index))) return true;
  const fitsToy = pieces.includes(0) || pieces.every((piece) => GOALS[toy].includes(piece));
  return lines.length === 1 && fitsToy && pieces.some((piece) => piece > FEW_COLOURS);
}

/** Reads either puzzle. An input that is neither gets the problem that `expected` finds in it. */
export function readInput(source: Source, expected: Puzzle, toy: Toy = 'classic'): Outcome<Input> {
  const decoded = attempt(() => decode(source));
  if (!decoded.ok) return decoded;
  const text = decoded.value;

  if (expected === 'wheels') {
    const wheels = asWheels(text);
    if (isSurelyWheels(wheels, toy)) return wheels;
    const courtyard = asCourtyard(text);
    return courtyard.ok ? courtyard : wheels;
  }

  const courtyard = asCourtyard(text);
  if (courtyard.ok) return courtyard;
  const wheels = asWheels(text);
  return isSurelyWheels(wheels, toy) ? wheels : courtyard;
}
