/** Puts our puzzle and positions into twsearch's formats, and reads its answers. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyMove } from '../../src/core/wheels/moves';
import {
  DISTINCT_SLOTS,
  fromDistinct,
  GOAL,
  isTriangle,
  type Position,
} from '../../src/core/wheels/position';
import { output } from './measure';

const COMMON_OPTIONS = ['-q', '-t', '1', '--nowrite'];
export const FOR_A_BATCH = ['-M', '64', '--startprunedepth', '15'];
export const FOR_ONE = ['-M', '16'];

const SETS = {
  Triangles: DISTINCT_SLOTS.filter(isTriangle),
  Separators: DISTINCT_SLOTS.filter((slot) => !isTriangle(slot)),
};

/** Within each set, twsearch numbers the pieces from 1. */
function block(title: string, position: Position): string {
  const sets = Object.entries(SETS).map(
    ([name, slots]) => `${name}\n${slots.map((slot) => (position[slot] >> 1) + 1).join(' ')}\n`,
  );
  return `${title}\n${sets.join('')}End\n`;
}

function definition(): string {
  const ownSlots = fromDistinct(DISTINCT_SLOTS);
  return [
    'Name Wheels\n',
    ...Object.entries(SETS).map(([name, slots]) => `Set ${name} ${slots.length} 1\n`),
    block('Solved', GOAL),
    block('Move L', applyMove(ownSlots, 1)),
    block('Move R', applyMove(ownSlots, 2)),
  ].join('');
}

/** Writes the files, and returns a run that gives the length of each solution. */
export function twsearchOn(
  binary: string,
  folder: string,
  name: string,
  positions: readonly Position[],
  options: readonly string[],
): () => number[] {
  const [puzzle, scrambles] = [join(folder, 'wheels.tws'), join(folder, `${name}.scr`)];
  writeFileSync(puzzle, definition());
  writeFileSync(scrambles, positions.map((each, at) => block(`Scramble p${at}`, each)).join(''));
  return () => {
    const printed = output(binary, ...COMMON_OPTIONS, ...options, puzzle, scrambles);
    const found = printed.matchAll(/^Found 1 solution max depth (\d+)/gm);
    return Array.from(found, ([, length]) => Number(length));
  };
}
