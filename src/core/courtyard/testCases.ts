/**
 * The small yards of the test set. Each lies right at one boundary of the theory in
 * docs/courtyard.md, so that a condition that is slightly off gives a wrong answer.
 * They are described for colour 1 and the rows.
 */

/** What a yard holds of colour 1. */
export interface Profile {
  /** Its tiles in each row, and in each column. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** The strokes beyond N that it takes; null if it is impossible. */
  readonly extra: number | null;
  /** The strokes beyond N that the best of the other colours takes. */
  readonly othersExtra: number;
  /** The tiles of the commonest of the other colours. */
  readonly othersTiles: number;
}

export interface TestCase {
  readonly name: string;
  readonly size: number;
  readonly colours: number;
  holds(profile: Profile): boolean;
}

const ready = (lines: readonly number[]): number => lines.filter((count) => count >= 2).length;
const total = (lines: readonly number[]): number => lines.reduce((sum, count) => sum + count);

/** Colour 1 is the only best colour, and only the rows give its cost. */
const winsByRows = (profile: Profile, extra: number): boolean =>
  profile.extra === extra && profile.othersExtra > extra && profile.columns.includes(0);

/** The answer is N + 2, so a program that makes any colour cheaper is caught. */
const noneIsCheap = ({ extra, othersExtra }: Profile): boolean =>
  (extra ?? 2) === 2 && othersExtra >= 2;

/** All rows but one are ready, and that one has this many tiles. */
const onlyShortRow = ({ rows }: Profile, index: number, count: number): boolean =>
  rows.at(index) === count && ready(rows) === rows.length - 1;

const ENDS = [
  { end: 'first', index: 0 },
  { end: 'last', index: -1 },
];

export const TEST_CASES: readonly TestCase[] = [
  {
    name: 'n-plus-2-with-two-ready',
    size: 3,
    colours: 2,
    holds: (it) => noneIsCheap(it) && ready(it.rows) === 2 && it.rows.includes(0),
  },
  {
    name: 'confined-to-a-cross',
    size: 3,
    colours: 2,
    holds: (it) => noneIsCheap(it) && it.extra === null && ready(it.rows) === 1,
  },
  {
    name: 'n-with-two-in-each',
    size: 4,
    colours: 3,
    holds: (it) => winsByRows(it, 0) && it.rows.every((count) => count === 2),
  },
  {
    name: 'n-plus-1-with-two-ready',
    size: 4,
    colours: 3,
    holds: (it) => winsByRows(it, 1) && ready(it.rows) === 2,
  },
  ...ENDS.flatMap(({ end, index }): TestCase[] => [
    {
      name: `one-tile-in-the-${end}`,
      size: 4,
      colours: 3,
      holds: (it) => winsByRows(it, 1) && onlyShortRow(it, index, 1),
    },
    {
      name: `no-tile-in-the-${end}`,
      size: 4,
      colours: 3,
      holds: (it) => noneIsCheap(it) && onlyShortRow(it, index, 0),
    },
  ]),
  {
    name: 'in-every-line-with-one-ready',
    size: 4,
    colours: 3,
    holds: (it) =>
      noneIsCheap(it) && !it.rows.includes(0) && ready(it.rows) === 1 && ready(it.columns) >= 2,
  },
  {
    name: 'in-every-line-with-none-ready',
    size: 4,
    colours: 3,
    holds: (it) => noneIsCheap(it) && it.rows.every((count) => count === 1),
  },
  {
    name: 'n-plus-2-from-one-ready',
    size: 4,
    colours: 3,
    holds: (it) =>
      noneIsCheap(it) && it.extra === 2 && ready(it.rows) === 1 && ready(it.columns) <= 1,
  },
  {
    name: 'commonest-colour-loses',
    size: 4,
    colours: 3,
    holds: (it) => total(it.rows) > it.othersTiles && (it.extra ?? Infinity) > it.othersExtra,
  },
  {
    name: 'unused-colour',
    size: 5,
    colours: 4,
    holds: (it) => noneIsCheap(it) && total(it.rows) === 0,
  },
];
