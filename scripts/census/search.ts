/**
 * Breadth-first search of every position, one bit each. It shares no code with the solver beyond
 * the rules. Only one triangle arrangement of each symmetric group is kept, with a row of bits
 * for all the separator arrangements, so the three bitmaps take 600 MB.
 */
import { range } from '../../src/core/lists';
import { inverse, MOVES } from '../../src/core/wheels/moves';
import { isTriangle, type Position } from '../../src/core/wheels/position';
import { numberHalf, SYMMETRIES } from './halves';

export interface Level {
  readonly distance: number;
  readonly count: number;
  /** Every position at this distance. Valid until the level after next is asked for. */
  positions(): Position[];
}

/** Sets in `to` the renumbered bit of every bit that is set in `from`. */
function scatter(from: Int32Array, to: Int32Array, renumber: Uint16Array): void {
  for (let word = 0; word < from.length; word++) {
    for (let bits = from[word]; bits !== 0; bits &= bits - 1) {
      const target = renumber[(word << 5) + 31 - Math.clz32(bits & -bits)];
      to[target >> 5] |= 1 << target;
    }
  }
}

/** Keeps in `row` only what is new, marks that as seen, and counts it. */
function keepUnseen(row: Int32Array, seen: Int32Array): number {
  let count = 0;
  for (let word = 0; word < row.length; word++) {
    row[word] &= ~seen[word];
    seen[word] |= row[word];
    for (let bits = row[word]; bits !== 0; bits &= bits - 1) count++;
  }
  return count;
}

export function* levels(): Generator<Level> {
  const triangles = numberHalf(true);
  const separators = numberHalf(false);
  const images = (triangle: number) => triangles.reflected.map((table) => table[triangle]);
  const kept = range(triangles.examples.length).filter((t) => Math.min(...images(t)) === t);
  const rowOf = new Map(kept.map((triangle, row) => [triangle, row]));

  // From a neighbour's kept image back to here: undo the reflection, then the move.
  const wayBack = MOVES.map((move) =>
    separators.reflected.map((reflected) =>
      Uint16Array.from(reflected, (separator) => separators.moved[inverse(move) - 1][separator]),
    ),
  );
  const neighbours = kept.map((triangle) =>
    triangles.moved.map((moved, move) => {
      const all = images(moved[triangle]);
      const image = Math.min(...all);
      return { row: rowOf.get(image) ?? -1, renumber: wayBack[move][all.indexOf(image)] };
    }),
  );

  const words = Math.ceil(separators.examples.length / 32);
  function bitmap(): Int32Array[] {
    const all = new Int32Array(kept.length * words);
    return kept.map((_, row) => all.subarray(row * words, (row + 1) * words));
  }

  function positionsIn(rows: Int32Array[]): Position[] {
    const found = new Map<string, Position>();
    rows.forEach((bits, row) => {
      if (bits.every((word) => word === 0)) return;
      separators.examples.forEach((example, separator) => {
        if (((bits[separator >> 5] >> separator) & 1) === 0) return;
        const position = triangles.examples[kept[row]].map((piece, slot) =>
          isTriangle(slot) ? piece : example[slot],
        );
        for (const image of SYMMETRIES.map((of) => of(position))) found.set(image.join(), image);
      });
    });
    return [...found.values()];
  }

  const seen = bitmap();
  let [frontier, next] = [bitmap(), bitmap()];
  seen[0][0] = frontier[0][0] = 1;
  for (let distance = 0, count = 1; count > 0; distance++) {
    const rows = frontier;
    yield { distance, count, positions: () => positionsIn(rows) };
    count = 0;
    for (const [row, triangle] of kept.entries()) {
      next[row].fill(0);
      for (const from of neighbours[row]) scatter(frontier[from.row], next[row], from.renumber);
      count += keepUnseen(next[row], seen[row]) * new Set(images(triangle)).size;
    }
    [frontier, next] = [next, frontier];
  }
}
