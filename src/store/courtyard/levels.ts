import type { Extra } from '../../core/courtyard/generate';
import type { Yard } from '../../core/courtyard/yard';
import { seededRandom } from '../../core/random';
import type { Levels } from '../model/definition';
import { DAILY_LEVEL, OWN_LEVEL } from '../model/records';

export const LEVELS = {
  easy: { size: 4, colours: 3, extras: [0, 1] },
  medium: { size: 6, colours: 4, extras: [0, 1, 1] },
  hard: { size: 8, colours: 6, extras: [0, 1, 1, 2] },
  expert: { size: 12, colours: 8, extras: [0, 1, 1] },
  [DAILY_LEVEL]: { size: 7, colours: 5, extras: [1] },
} satisfies Record<string, { size: number; colours: number; extras: Extra[] }>;

export const MAIN_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export const isLevel = (level: string): level is keyof typeof LEVELS =>
  Object.hasOwn(LEVELS, level);

export const levels: Levels<Yard> = {
  first: 'easy',
  has: isLevel,
  own: () => OWN_LEVEL,

  after(level) {
    const rank = MAIN_LEVELS.findIndex((each) => each === level);
    return rank < 0 ? 'medium' : (MAIN_LEVELS[rank + 1] ?? level);
  },

  deal(ask, level, seed, done) {
    if (!isLevel(level)) return;
    const { size, colours, extras } = LEVELS[level];
    const extra = extras[seededRandom(`${level} ${seed}`)(extras.length)];
    ask(
      'generateYard',
      { seed, size, colours, extra },
      (start) => start && done({ start, par: size + extra }),
    );
  },
};
