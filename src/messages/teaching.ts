/** The words of the lessons and the method's coach. They are apart so that they load on first use. */
import type { Language } from './catalogue';
import { teaching as en } from './en/teaching';
import { teaching as ru } from './ru/teaching';

export type Teaching = typeof en;

export const TEACHING: Readonly<Record<Language, Teaching>> = { en, ru };
