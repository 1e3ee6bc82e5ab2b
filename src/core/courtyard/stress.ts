/** Yards for finding a program's mistake. All are within the contest's limits: K < N ≤ 200. */
import { range } from '../lists';
import { seededRandom } from '../random';
import { EXTRAS, generateYard } from './generate';
import { CONTEST_SIZE, yardOf, type Yard } from './yard';

/** One round of sizes. Most are small, since small yards show the most mistakes. */
const SIZES = [3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 10, 15, 25, 50, 100, CONTEST_SIZE];

/** Up to this size, shrinking has time to try every line and every tile. */
const SMALL_SIZE = 6;

/** Endless rounds from small yards to the largest, of every cost. */
export function* seededYards(seed: string): Generator<Yard> {
  const random = seededRandom(`stress ${seed}`);
  const extras = [...EXTRAS, null];
  for (let index = 0; ; index++) {
    const size = SIZES[index % SIZES.length];
    const colours = random(2) === 0 ? size - 1 : 2 + random(size - 2);
    const extra = extras[random(extras.length)];
    const yard = generateYard({ seed: `${seed} ${index}`, size, colours, extra });
    if (yard) yield yard;
  }
}

/** The only 2×2 yard, and every 3×3 one up to the order of its rows and columns. */
function* tiniestYards(): Generator<Yard> {
  for (const size of [2, 3]) yield { size, colours: 1, tiles: new Uint16Array(size ** 2).fill(1) };
  const lines = range(3);
  const isSorted = (grid: number[][]) => grid.join() === grid.toSorted(byDigits).join();
  for (const bits of range(2 ** 9)) {
    const rows = lines.map((row) => lines.map((column) => 1 + ((bits >> (3 * row + column)) & 1)));
    const columns = lines.map((column) => rows.map((row) => row[column]));
    if (isSorted(rows) && isSorted(columns)) yield yardOf(rows, 2);
  }
}

const byDigits = (a: number[], b: number[]): number => Number(a.join('')) - Number(b.join(''));

/** The colours above the new last one become that one. */
const withColours = (yard: Yard, colours: number): Yard => ({
  ...yard,
  colours,
  tiles: yard.tiles.map((tile) => Math.min(tile, colours)),
});

/** Without `count` rows from `row` on, and as many columns from `column` on. */
function without(yard: Yard, row: number, column: number, count: number): Yard {
  const isKept = (index: number, start: number) => index < start || index >= start + count;
  const tiles = yard.tiles.filter(
    (_, at) => isKept(Math.floor(at / yard.size), row) && isKept(at % yard.size, column),
  );
  const size = yard.size - count;
  return withColours({ ...yard, size, tiles }, Math.min(yard.colours, size - 1));
}

function* withFewerLines(yard: Yard): Generator<Yard> {
  const { size } = yard;
  for (let count = Math.min(size >> 1, size - 2); count >= 1; count >>= 1) {
    const starts = size <= SMALL_SIZE ? range(size - count + 1) : [size - count, 0];
    for (const row of starts) for (const column of starts) yield without(yard, row, column, count);
  }
}

function* withFewerColours(yard: Yard): Generator<Yard> {
  for (let fewer = yard.colours - 1; fewer >= 1; fewer >>= 1) {
    yield withColours(yard, yard.colours - fewer);
  }
}

function* withLowerTiles(yard: Yard): Generator<Yard> {
  for (const [at, tile] of yard.tiles.entries()) {
    for (let lower = 1; lower < tile; lower++) yield { ...yard, tiles: yard.tiles.with(at, lower) };
  }
}

/** Yards with fewer lines, fewer colours or lower tiles, the boldest cuts first. */
export function* smallerYards(yard: Yard): Generator<Yard> {
  for (const tiny of tiniestYards()) if (tiny.size < yard.size) yield tiny;
  yield* withFewerLines(yard);
  yield* withFewerColours(yard);
  if (yard.size <= SMALL_SIZE) yield* withLowerTiles(yard);
}
