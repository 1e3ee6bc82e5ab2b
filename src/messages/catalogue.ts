import type { en } from './en';

export type Language = 'en' | 'ru';

/** English defines the catalogue; the compiler holds every other language to it. */
export type Messages = typeof en;
