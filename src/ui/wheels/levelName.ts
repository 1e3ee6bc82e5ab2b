import type { Messages } from '../../messages/catalogue';
import { DAILY_LEVEL, OWN_LEVEL } from '../../store/game/game';
import { NAMED_DISTANCES, partsOfLevel, MAIN_LEVELS } from '../../store/wheels/levels';

const NAMED = { ...MAIN_LEVELS, ...NAMED_DISTANCES, daily: DAILY_LEVEL, own: OWN_LEVEL };

export function difficultyName(difficulty: string, t: Messages): string {
  const names = Object.keys(NAMED) as (keyof typeof NAMED)[];
  const name = names.find((each) => NAMED[each] === difficulty);
  return name ? t.game.levels[name] : t.wheels.atDistance(Number(difficulty));
}

export function levelName(level: string, t: Messages): string {
  const { toy, difficulty } = partsOfLevel(level);
  const name = difficultyName(difficulty, t);
  return toy === 'classic' ? name : `${name} (${t.wheels.toys[toy]})`;
}
