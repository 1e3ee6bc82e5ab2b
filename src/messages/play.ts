/** The words of a game, its result and Progress. They load on first use. */
import type { Language } from './catalogue';
import { play as en } from './en/play';
import { play as ru } from './ru/play';

export type PlayMessages = typeof en;

export const PLAY: Readonly<Record<Language, PlayMessages>> = { en, ru };
