import type { YardRecipe } from '../../core/courtyard/generate';
import { yardOf, type Yard } from '../../core/courtyard/yard';

const fromDigits = (rows: string, colours: number): Yard =>
  yardOf(
    rows.split(' ').map((row) => Array.from(row, Number)),
    colours,
  );

export const FIRST_YARD = fromDigits('541321 451323 111213 443122 222432 441233', 5);

export const EXAMPLES = {
  contest: fromDigits('121 211 122', 2),
  worked: FIRST_YARD,
  commonest: fromDigits('112 222 112', 2),
  chain: fromDigits('112 311 423', 4),
  impossible: fromDigits('123 231 312', 3),
  medium: { seed: 'example', size: 12, colours: 7, extra: 2 },
  largest: { seed: 'example', size: 200, colours: 199, extra: 1 },
} satisfies Record<string, Yard | YardRecipe>;
