import { readInput } from '../../src/core/input';
import { positionAt } from '../../src/core/wheels/batch';
import { nameOf } from './yards';

/** What the reader makes of an input, as plain data that reads well in a failed comparison. */
export function read(source, expected) {
  const outcome = readInput(source, expected);
  if (!outcome.ok) return { problem: outcome.problem };
  const { yard, batch, remarks } = outcome.value;
  if (yard) return { yard: nameOf(yard), colours: yard.colours, remarks };
  const positions = Array.from(
    batch.lines,
    (_, index) => batch.problems.get(index) ?? positionAt(batch, index).join(' '),
  );
  return { positions, remarks };
}

export const linesOf = (rows, between = ' ', before = '', after = '') =>
  rows.map((row) => `${before}${row.join(between)}${after}\n`).join('');
