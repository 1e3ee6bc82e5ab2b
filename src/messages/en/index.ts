import { courtyard } from './courtyard';
import { game } from './game';
import { input } from './input';
import { recent, shell } from './shell';
import { solution } from './solution';
import { verdicts } from './verdicts';
import { wheels } from './wheels';

export const en = { shell, input, verdicts, game, recent, courtyard, wheels, solution };
