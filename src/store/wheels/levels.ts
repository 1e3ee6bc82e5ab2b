/** A level is written `6` or `random` for the classic, and `novice/6` for another toy. */
import { DEALT_DISTANCE } from '../../core/wheels/deal';
import { isToy, type Toy, type Wheels } from '../../core/wheels/toys';
import type { Levels } from '../model/definition';
import { DAILY_LEVEL, OWN_LEVEL } from '../model/records';

const DAILY_DISTANCE = 9;
const SHUFFLE = 'random';

/** The difficulties on show, easiest first. A difficulty is a distance in digits, or a word. */
export const MAIN_LEVELS = { easy: '3', medium: '6', hard: '10', random: SHUFFLE };

/** Distances of the classic that have a name. */
export const NAMED_DISTANCES = { contest: '16', expert: '21', hardest: '26' };

export const levelOf = (toy: Toy, difficulty: string): string =>
  toy === 'classic' ? difficulty : `${toy}/${difficulty}`;

export function partsOfLevel(level: string): { toy: Toy; difficulty: string } {
  const [toy, difficulty = ''] = level.split('/');
  return isToy(toy) ? { toy, difficulty } : { toy: 'classic', difficulty: level };
}

/** Null for a fair shuffle. */
function distanceOf(difficulty: string): number | null {
  if (difficulty === SHUFFLE) return null;
  return difficulty === DAILY_LEVEL ? DAILY_DISTANCE : Number(difficulty);
}

export const levels: Levels<Wheels> = {
  first: levelOf('novice', MAIN_LEVELS.easy),
  own: ({ toy }) => levelOf(toy, OWN_LEVEL),

  has(level) {
    const { toy, difficulty } = partsOfLevel(level);
    if (level === DAILY_LEVEL) return true;
    const isDealt = /^[1-9]\d?$/.test(difficulty) && Number(difficulty) <= DEALT_DISTANCE[toy];
    return (isDealt || difficulty === SHUFFLE) && level === levelOf(toy, difficulty);
  },

  after(level) {
    const { toy, difficulty } = partsOfLevel(level);
    if (difficulty === SHUFFLE) return levelOf(toy, SHUFFLE);
    const harder = Object.values(MAIN_LEVELS).find((each) => Number(each) > Number(difficulty));
    return levelOf(toy, /^\d/.test(difficulty) ? (harder ?? SHUFFLE) : MAIN_LEVELS.medium);
  },

  deal(ask, level, seed, done) {
    const { toy, difficulty } = partsOfLevel(level);
    ask('dealWheels', { toy, seed, distance: distanceOf(difficulty) }, done);
  },
};
