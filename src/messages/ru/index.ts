import type { Messages } from '../catalogue';
import { courtyard } from './courtyard';
import { input } from './input';
import { game, recent, shell } from './shell';
import { solution } from './solution';
import { verdicts } from './verdicts';
import { wheels } from './wheels';

export const ru: Messages = { shell, input, verdicts, game, recent, courtyard, wheels, solution };
