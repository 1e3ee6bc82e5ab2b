/** A level has a name, or is a rung of the ladder: `6/1` is a 6×6 yard that takes N + 1 strokes. */
import type { Extra } from '../../core/courtyard/generate';
import { transposed, type Yard } from '../../core/courtyard/yard';
import { seededRandom } from '../../core/random';
import { SHORTEST, type Levels } from '../model/definition';
import { DAILY_LEVEL, OWN_LEVEL } from '../model/records';

interface Recipe {
  readonly size: number;
  readonly colours: number;
  readonly extras: readonly Extra[];
}

export const LEVELS = {
  easy: { size: 4, colours: 3, extras: [0, 1] },
  medium: { size: 6, colours: 4, extras: [0, 1, 1] },
  hard: { size: 8, colours: 6, extras: [0, 1, 1, 2] },
  expert: { size: 12, colours: 8, extras: [0, 1, 1] },
  [DAILY_LEVEL]: { size: 7, colours: 5, extras: [1] },
} satisfies Record<string, Recipe>;

export const MAIN_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export const isLevel = (level: string): level is keyof typeof LEVELS =>
  Object.hasOwn(LEVELS, level);

/** Each size in each of the three cases. */
export const RUNGS = [4, 5, 6, 8, 10, 12].flatMap((size) =>
  [0, 1, 2].map((extra) => `${size}/${extra}`),
);

export function rungOf(level: string): Recipe & { par: number } {
  const [size, extra] = level.split('/').map(Number);
  return { size, colours: Math.ceil((2 * size) / 3), extras: [extra as Extra], par: size + extra };
}

export const levels: Levels<Yard> = {
  has: (level) => isLevel(level) || RUNGS.includes(level),
  own: () => OWN_LEVEL,
  ways: () => [SHORTEST],
  ladder: () => ({ rungs: RUNGS, first: 0 }),

  disguised: (yard) => ({
    ...yard,
    tiles: transposed(yard).map((colour) => (colour % yard.colours) + 1),
  }),

  deal(ask, level, seed, done) {
    if (!levels.has(level)) return;
    const { size, colours, extras } = isLevel(level) ? LEVELS[level] : rungOf(level);
    const extra = extras[seededRandom(`${level} ${seed}`)(extras.length)];
    ask(
      'generateYard',
      { seed, size, colours, extra },
      (start) => start && done({ start, par: size + extra }),
    );
  },
};
