/** The one reader behind the page and the command line. It tells the two puzzles apart. */
import { readCourtyard } from './courtyard/read';
import type { Yard } from './courtyard/yard';
import { readRows } from './text/cells';
import { decode, type Source } from './text/decode';
import { attempt, type Outcome, type Remark } from './text/problem';
import type { Row } from './text/row';
import type { Batch } from './wheels/batch';
import { SLOTS } from './wheels/position';
import { isRealForAnyToy, readWheels } from './wheels/read';
import { GOALS, type Toy } from './wheels/toys';

export type Puzzle = 'courtyard' | 'wheels';

export type Input = { readonly remarks: readonly Remark[] } & (
  | { readonly puzzle: 'courtyard'; readonly yard: Yard }
  | { readonly puzzle: 'wheels'; readonly batch: Batch }
);

const asCourtyard = (rows: Row[]) =>
  attempt(() => ({ puzzle: 'courtyard' as const, ...readCourtyard(rows) }));

const asWheels = (rows: Row[]) =>
  attempt(() => ({ puzzle: 'wheels' as const, ...readWheels(rows) }));

/** A yard of about 24 tiles has no use for more colours than this. */
const FEW_COLOURS = 5;

/**
 * Any 24 small numbers can be read as a position, so it takes a real one, or pieces that no small
 * yard has. A 0 alone is not enough, since a yard's colours may be numbered from 0 by mistake.
 */
function isSurelyWheels({ pieces, lines }: Batch, toy: Toy): boolean {
  if (lines.some((_, index) => isRealForAnyToy(pieces, index * SLOTS))) return true;
  if (lines.length !== 1 || pieces.every((piece) => piece <= FEW_COLOURS)) return false;
  const goal = GOALS[toy];
  return pieces.includes(0) || (!goal.includes(0) && pieces.every((it) => goal.includes(it)));
}

/** Novice positions have no 0, so 25 numbers or any other square of them can be read as a yard too. */
const mayBePositions = ({ tiles }: Yard): boolean =>
  tiles.length > SLOTS && (isRealForAnyToy(tiles, 0) || isRealForAnyToy(tiles, 1));

/** Reads either puzzle. An input that is neither gets the problem that `expected` finds in it. */
export function readInput(source: Source, expected: Puzzle, toy: Toy = 'classic'): Outcome<Input> {
  const rows = attempt(() => readRows(decode(source)));
  if (!rows.ok) return rows;

  if (expected === 'wheels') {
    const wheels = asWheels(rows.value);
    if (wheels.ok && isSurelyWheels(wheels.value.batch, toy)) return wheels;
    const courtyard = asCourtyard(rows.value);
    return courtyard.ok ? courtyard : wheels;
  }

  const courtyard = asCourtyard(rows.value);
  if (courtyard.ok && !mayBePositions(courtyard.value.yard)) return courtyard;
  const wheels = asWheels(rows.value);
  return wheels.ok && isSurelyWheels(wheels.value.batch, toy) ? wheels : courtyard;
}
