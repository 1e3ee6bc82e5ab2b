import { range } from '../lists';
import { seededRandom, shuffled, type Random } from '../random';
import { bestAnswer, costsOf } from './solve';
import { transposed, type Yard } from './yard';

/** How many strokes beyond N the best colour needs. */
export type Extra = 0 | 1 | 2;
export const EXTRAS: readonly Extra[] = [0, 1, 2];

export interface YardRecipe {
  readonly seed: string;
  readonly size: number;
  readonly colours: number;
  /** Null for a yard of random tiles, whatever it costs. */
  readonly extra: Extra | null;
}

/** A 2×2 yard, or one of a single colour, takes N strokes or cannot be finished at all. */
export function canBeMade({ size, colours, extra }: Omit<YardRecipe, 'seed'>): boolean {
  if (extra === null) return true;
  return extra === 0 ? size >= 2 : size >= 3 && colours >= 2;
}

export const randomYard = (size: number, colours: number, random: Random): Yard => ({
  size,
  colours,
  tiles: new Uint16Array(size * size).map(() => 1 + random(colours)),
});

/** With two colours, N + 2 comes from confining the loser to one row and one column. */
function crossYard(size: number, random: Random): Yard {
  const [row, column, winner] = [random(size), random(size), 1 + random(2)];
  const onCross = (at: number) => Math.floor(at / size) === row || at % size === column;
  const tiles = new Uint16Array(size * size).map((_, at) => (onCross(at) ? 3 - winner : winner));
  return { size, colours: 2, tiles };
}

/**
 * A yard that very likely has the cost. Keeping each colour out of one row and one column holds it
 * to N + 2 or worse; then the winner is given just the tiles that its cost calls for.
 */
function candidate(size: number, colours: number, extra: Extra, random: Random): Yard {
  if (extra === 2 && colours === 2) return crossYard(size, random);
  const winner = 1 + random(colours);
  const bannedRow = range(colours + 1).map(() => random(size));
  const bannedColumn = range(colours + 1).map(() => random(size));

  function allowedColour(row: number, column: number): number {
    for (let tries = 0; tries < 40; tries++) {
      const colour = 1 + random(colours);
      if (bannedRow[colour] !== row && bannedColumn[colour] !== column) return colour;
    }
    return 1 + (winner % colours);
  }

  const tiles = new Uint16Array(size * size).map((_, at) =>
    allowedColour(Math.floor(at / size), at % size),
  );

  const columns = range(size).filter((column) => extra === 0 || column !== bannedColumn[winner]);
  function plant(row: number, count: number): void {
    const line = tiles.subarray(row * size, (row + 1) * size);
    let held = line.filter((colour) => colour === winner).length;
    while (held < count) {
      const column = columns[random(columns.length)];
      if (line[column] !== winner) held++;
      line[column] = winner;
    }
  }

  const rows = shuffled(range(size), random).filter((row) => row !== bannedRow[winner]);
  [...rows, bannedRow[winner]].forEach((row, order) => plant(row, order < 2 ? 2 : 2 - extra));
  const yard = { size, colours, tiles };
  return random(2) === 0 ? yard : { ...yard, tiles: transposed(yard) };
}

/** Null if no such yard exists. */
export function generateYard(recipe: YardRecipe): Yard | null {
  if (!canBeMade(recipe)) return null;
  const { size, colours, extra } = recipe;
  const random = seededRandom(recipe.seed);
  if (extra === null) return randomYard(size, colours, random);
  for (;;) {
    const yard = candidate(size, colours, extra, random);
    if (bestAnswer(costsOf(yard)).strokes === size + extra) return yard;
  }
}
