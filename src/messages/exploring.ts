/** The words of "How it was found", the goals and typed moves. They load on first use. */
import type { Language } from './catalogue';
import { exploring as en } from './en/exploring';
import { exploring as ru } from './ru/exploring';

export type Exploring = typeof en;

export const EXPLORING: Readonly<Record<Language, Exploring>> = { en, ru };
