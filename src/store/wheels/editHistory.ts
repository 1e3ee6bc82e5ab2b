/** The editor's history of positions. */
import { dequal } from 'dequal';
import { isReal } from '../../core/wheels/faults';
import type { Position } from '../../core/wheels/position';
import { TOYS, type Toy, type Wheels } from '../../core/wheels/toys';
import type { Definition } from '../model/definition';
import { isAtEnd, madeMoves, timelineOf, withCursor, withMove } from '../model/timeline';
import { exampleOf } from './examples';
import type { Entries, WheelsTypes } from './types';

export const isComplete = ({ toy, position }: Wheels): boolean => isReal(position, 0, toy);

export const entered = (entries: Entries): Wheels => madeMoves(entries).at(-1) ?? entries.start;

/** The preferred toy if these are its pieces, or else the first toy whose pieces they are. */
export const toyOf = (position: Position, preferred: Toy = 'classic'): Toy =>
  [preferred, ...TOYS].find((toy) => isReal(position, 0, toy)) ?? preferred;

export const drafts: Definition<WheelsTypes>['drafts'] = {
  of: timelineOf,
  // While an entry is unfinished, Watch keeps the last position that was complete.
  startOf: (entries) =>
    [entries.start, ...madeMoves(entries)].findLast(isComplete) ?? exampleOf(entered(entries).toy),
  isComplete: (entries) => isComplete(entered(entries)),
  withStart: (entries, wheels) =>
    dequal(wheels, entered(entries)) ? entries : withMove(entries, wheels),
  stepped: (entries, direction) => withCursor(entries, entries.cursor + direction),
  canStep: (entries, direction) => (direction > 0 ? !isAtEnd(entries) : entries.cursor > 0),
};
