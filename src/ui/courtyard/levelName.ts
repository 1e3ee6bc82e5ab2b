import type { Messages } from '../../messages/catalogue';
import { isLevel } from '../../store/courtyard/levels';

export const levelName = (level: string, t: Messages): string =>
  t.game.levels[isLevel(level) ? level : 'own'];
