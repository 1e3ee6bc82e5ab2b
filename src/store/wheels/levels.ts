/** A level is written `6` or `random` for the classic, and `novice/6` for another toy. */
import { range } from '../../core/lists';
import { DEALT_DISTANCE } from '../../core/wheels/deal';
import { TOP_BOTTOM } from '../../core/wheels/symmetry';
import { GOALS, isToy, type Toy, type Wheels } from '../../core/wheels/toys';
import { SHORTEST, type Levels } from '../model/definition';
import { DAILY_LEVEL, OWN_LEVEL } from '../model/records';
import { WAYS } from './format';

const DAILY_DISTANCE = 9;
const SHUFFLE = 'random';

/** The ladder's lowest distance. A single move is guessed too easily. */
const SHALLOWEST = 2;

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
  own: ({ toy }) => levelOf(toy, OWN_LEVEL),
  // The method leads only to the toy's own goal.
  ways: ({ goal }) => (goal ? [SHORTEST] : WAYS),

  has(level) {
    const { toy, difficulty } = partsOfLevel(level);
    if (level === DAILY_LEVEL) return true;
    const isDealt = /^[1-9]\d?$/.test(difficulty) && Number(difficulty) <= DEALT_DISTANCE[toy];
    return (isDealt || difficulty === SHUFFLE) && level === levelOf(toy, difficulty);
  },

  ladder: ({ toy }) => ({
    rungs: range(DEALT_DISTANCE[toy] + 1)
      .slice(SHALLOWEST)
      .map((distance) => levelOf(toy, String(distance))),
    first: Number(MAIN_LEVELS.easy) - SHALLOWEST,
  }),

  // Upside down, every toy's goal is the goal again once its colours have changed places.
  disguised({ toy, position }) {
    const [goal, { slots }] = [GOALS[toy], TOP_BOTTOM];
    return { toy, position: slots.map((slot) => goal[slots[goal.indexOf(position[slot])]]) };
  },

  deal(ask, level, seed, done) {
    const { toy, difficulty } = partsOfLevel(level);
    ask('dealWheels', { toy, seed, distance: distanceOf(difficulty) }, done);
  },
};
