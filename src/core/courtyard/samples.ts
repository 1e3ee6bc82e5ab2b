/** The test set: the statement's examples, each boundary of the theory, and the largest yards. */
import { seededRandom, type Random } from '../random';
import type { Sample } from '../sample';
import { bestAnswer, costsOf, formatAnswer } from './solve';
import { EXTRAS, generateYard, randomYard } from './generate';
import { lineCounts, paintworkOf } from './paintwork';
import { TEST_CASES, type Profile, type TestCase } from './testCases';
import { CONTEST_SIZE, formatYard, transposed, yardOf, type Yard } from './yard';

interface TestYard {
  readonly name: string;
  readonly yard: Yard;
}

const EXAMPLES = [
  {
    colours: 2,
    tiles: [
      [1, 2, 1],
      [2, 1, 1],
      [1, 2, 2],
    ],
  },
  {
    colours: 1,
    tiles: [
      [1, 1],
      [1, 1],
    ],
  },
];

function profileOf(yard: Yard): Profile {
  const counts = lineCounts(paintworkOf(yard), 1);
  const [cost, ...others] = costsOf(yard);
  const tilesOf = (colour: number) => yard.tiles.filter((tile) => tile === colour).length;
  return {
    rows: [...counts.row],
    columns: [...counts.column],
    extra: cost === null ? null : cost - yard.size,
    othersExtra: Math.min(...others.map((other) => other ?? Infinity)) - yard.size,
    othersTiles: Math.max(...others.map((_, index) => tilesOf(index + 2))),
  };
}

/** Random yards, with colour 1 as rare or as common as chance has it, until one fits. */
function yardFor({ size, colours, holds }: TestCase, random: Random): Yard {
  for (;;) {
    const share = random(size);
    const tiles = new Uint16Array(size * size).map(() =>
      random(size) < share ? 1 : 2 + random(colours - 1),
    );
    const yard = { size, colours, tiles };
    if (holds(profileOf(yard))) return yard;
  }
}

/** A program may treat the last colour differently from the first, or prefer it in a tie. */
function swappedWithLast(yard: Yard, colour: number): Yard {
  const last = yard.colours;
  const swap = (tile: number) => (tile === colour ? last : tile === last ? colour : tile);
  return { ...yard, tiles: yard.tiles.map(swap) };
}

const onItsSide = (yard: Yard): Yard => ({ ...yard, tiles: transposed(yard) });

function largestYards(seed: string, random: Random): TestYard[] {
  const size = CONTEST_SIZE;
  const byCost = EXTRAS.flatMap((extra) => {
    const yard = generateYard({ seed, size, colours: size - 1, extra });
    if (!yard) return [];
    const { colour } = bestAnswer(costsOf(yard));
    return [{ name: `largest-${size + extra}-strokes`, yard: swappedWithLast(yard, colour) }];
  });
  // A program that loses the last row or column finds this one two strokes cheaper.
  const isOnEdge = (at: number) => at % size === size - 1 || at >= size * (size - 1);
  const tiles = new Uint16Array(size * size).map((_, at) => (isOnEdge(at) ? 2 : 1));
  return [
    { name: 'largest-in-one-colour', yard: randomYard(size, 1, random) },
    { name: 'largest-decided-by-the-last-lines', yard: { size, colours: 2, tiles } },
    ...byCost,
  ];
}

/** All are within the contest's limits, so none is impossible. */
export function testYards(seed: string): TestYard[] {
  const random = seededRandom(seed);
  const examples = EXAMPLES.map(({ tiles, colours }, index) => ({
    name: `example-${index + 1}`,
    yard: yardOf(tiles, colours),
  }));
  const small = TEST_CASES.flatMap((wanted) => {
    const yard = yardFor(wanted, random);
    return [
      { name: `${wanted.name}-by-rows`, yard },
      { name: `${wanted.name}-by-columns`, yard: onItsSide(swappedWithLast(yard, 1)) },
    ];
  });
  return [...examples, ...small, ...largestYards(seed, random)];
}

export const courtyardSamples = (seed: string): Sample[] =>
  testYards(seed).map(({ name, yard }) => ({
    name,
    input: formatYard(yard),
    output: `${formatAnswer(bestAnswer(costsOf(yard)))}\n`,
  }));
