import { seededRandom } from '../../src/core/random';

export const yardFrom = (rows, colours = Math.max(...rows.flat())) => ({
  size: rows.length,
  colours,
  tiles: Uint16Array.from(rows.flat()),
});

export const rowsOf = ({ size, tiles }) =>
  Array.from({ length: size }, (_, row) => [...tiles.subarray(row * size, (row + 1) * size)]);

/** Short enough to name a yard when a test of hundreds fails. */
export const nameOf = (yard) => rowsOf(yard).join(' / ');

export const CONTEST_YARD = yardFrom([
  [1, 2, 1],
  [2, 1, 1],
  [1, 2, 2],
]);

export const everyYard = (size, colours) =>
  Array.from({ length: colours ** (size * size) }, (_, number) => ({
    size,
    colours,
    tiles: new Uint16Array(size * size).map(
      (_, place) => 1 + (Math.floor(number / colours ** place) % colours),
    ),
  }));

/** Every other yard favours the low colours, so that scarce colours and their odd cases occur. */
export function seededYards(count, size, colours) {
  const random = seededRandom(`${size} by ${size} in ${colours}`);
  return Array.from({ length: count }, (_, index) => ({
    size,
    colours,
    tiles: new Uint16Array(size * size).map(
      () => 1 + Math.min(random(colours), index % 2 ? random(colours) : colours),
    ),
  }));
}
