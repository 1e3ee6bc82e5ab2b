/** Help belongs to the puzzle, and not to one game of it, so it is kept by the puzzle's start. */
import type { Definition, PuzzleTypes } from '../model/definition';

/** From least to most. */
export const HELPS = ['none', 'coach', 'hints', 'solution'] as const;
export type Help = (typeof HELPS)[number];

export interface HelpRecord {
  readonly kind: 'help';
  readonly id: string;
  readonly updated: number;
  readonly help: Help;
}

export const helpId = <T extends PuzzleTypes>(definition: Definition<T>, start: T['start']) =>
  `help/${definition.name}/${definition.keyOf(start)}`;

export const helpRecord = <T extends PuzzleTypes>(
  definition: Definition<T>,
  start: T['start'],
  help: Help,
): HelpRecord => ({ kind: 'help', id: helpId(definition, start), updated: Date.now(), help });

export const moreHelp = (a: Help, b: Help): Help => (HELPS.indexOf(a) > HELPS.indexOf(b) ? a : b);
