/** Test inputs that between them need every case of the theory, along both axes. */
import { seededRandom, type Random } from '../random';
import type { Sample } from '../sample';
import { bestAnswer, costsOf, formatAnswer, waysOf, type Way } from './costs';
import { EXTRAS, generateYard, randomYard } from './generate';
import { across, AXES, CONTEST_SIZE, formatYard, type Axis, type Yard } from './yard';

/** Each way, with the ways across it that would reach the same answer without it. */
const CASES: readonly { name: string; way: Way; rivals: Way[] }[] = [
  { name: 'n', way: 'all-ready', rivals: ['all-ready'] },
  { name: 'n-plus-1', way: 'all-present', rivals: ['all-ready', 'all-present'] },
  { name: 'n-plus-2', way: 'two-ready', rivals: ['all-ready', 'all-present', 'two-ready'] },
  { name: 'n-plus-2-chain', way: 'one-ready', rivals: ['all-ready', 'all-present', 'two-ready'] },
];

function yardNeeding({ way, rivals }: (typeof CASES)[number], axis: Axis, random: Random): Yard {
  for (;;) {
    const yard = randomYard(5, 4, random);
    const ways = waysOf(yard).at(bestAnswer(costsOf(yard)).colour - 1);
    if (ways?.[axis] === way && !rivals.some((rival) => rival === ways[across(axis)])) return yard;
  }
}

function impossibleYard(random: Random): Yard {
  for (;;) {
    const yard = randomYard(4, 9, random);
    if (bestAnswer(costsOf(yard)).strokes === 0) return yard;
  }
}

const sampleOf = (name: string, yard: Yard): Sample => ({
  name,
  input: formatYard(yard),
  output: `${formatAnswer(bestAnswer(costsOf(yard)))}\n`,
});

export function courtyardSamples(seed: string): Sample[] {
  const random = seededRandom(seed);
  const small = CASES.flatMap((wanted) =>
    AXES.map((axis) => sampleOf(`${wanted.name}-by-${axis}s`, yardNeeding(wanted, axis, random))),
  );
  const large = EXTRAS.flatMap((extra) => {
    const yard = generateYard({ seed, size: CONTEST_SIZE, colours: CONTEST_SIZE - 1, extra });
    return yard ? [sampleOf(`largest-${CONTEST_SIZE + extra}-strokes`, yard)] : [];
  });
  const smallest = sampleOf('smallest', randomYard(2, 1, random));
  return [smallest, ...small, ...large, sampleOf('impossible', impossibleYard(random))];
}
