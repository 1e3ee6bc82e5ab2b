export const MAX_SIZE = 2000;
export const MAX_COLOURS = 2000;
export const CONTEST_SIZE = 200;

/** An N×N grid in the colours 1..K, row by row. The tiles are never changed in place. */
export interface Yard {
  readonly size: number;
  readonly colours: number;
  readonly tiles: Uint16Array;
}

export type Axis = 'row' | 'column';
export const AXES: readonly Axis[] = ['row', 'column'];

export const across = (axis: Axis): Axis => (axis === 'row' ? 'column' : 'row');

/** Indices count from 0 everywhere but in what users see. */
export interface Line {
  readonly axis: Axis;
  readonly index: number;
}

/** Several parallel lines. */
export interface Lines {
  readonly axis: Axis;
  readonly indices: readonly number[];
}

export const asLines = ({ axis, index }: Line): Lines => ({ axis, indices: [index] });

export interface Stroke extends Line {
  readonly colour: number;
}

export type Tile = Readonly<Record<Axis, number>>;

/** The tile that lies `step` tiles along a line. */
export const tileOn = ({ axis, index }: Line, step: number): Tile =>
  axis === 'row' ? { row: index, column: step } : { row: step, column: index };

export const byAxis = <Value>(make: (axis: Axis) => Value): Record<Axis, Value> => ({
  row: make('row'),
  column: make('column'),
});

export const yardOf = (rows: readonly (readonly number[])[], colours: number): Yard => ({
  size: rows.length,
  colours,
  tiles: Uint16Array.from(rows.flat()),
});

/** In bands, so that the rows being read stay in cache however large the yard is. */
export function transposed({ size, tiles }: Yard): Uint16Array {
  const BAND = 32;
  const result = new Uint16Array(tiles.length);
  for (let top = 0; top < size; top += BAND) {
    const bottom = Math.min(size, top + BAND);
    for (let column = 0; column < size; column++) {
      for (let row = top; row < bottom; row++) {
        result[column * size + row] = tiles[row * size + column];
      }
    }
  }
  return result;
}

export const withinContest = ({ size, colours }: Yard): boolean =>
  size <= CONTEST_SIZE && colours < size;

/** The contest's input format. */
export function formatYard({ size, colours, tiles }: Yard): string {
  const lines = [`${size} ${colours}`];
  for (let start = 0; start < tiles.length; start += size) {
    lines.push(tiles.subarray(start, start + size).join(' '));
  }
  return `${lines.join('\n')}\n`;
}
