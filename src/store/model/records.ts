/** What people make. Each document has a record of its own, which only their changes write. */
import { dequal } from 'dequal';
import type { Puzzle } from '../../core/input';
import type { Source } from '../../core/text/decode';
import type { PuzzleTypes, TimelineOf } from './definition';
import type { Game } from '../game/game';
import { randomId } from '../randomId';

interface Header {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** When its owner last changed it. 0 for one that has only been looked at, and is not saved. */
  readonly updated: number;
}

/** A drawn yard or an entered position, with its history. */
export interface DraftDocument<T extends PuzzleTypes = PuzzleTypes> extends Header {
  readonly kind: 'draft';
  readonly draft: T['draft'];
}

export interface GameDocument<T extends PuzzleTypes = PuzzleTypes> extends Header, Game<T> {
  readonly kind: 'game';
}

/** Moves that somebody made in Watch, off the solution. */
export interface MovesDocument<T extends PuzzleTypes = PuzzleTypes> extends Header {
  readonly kind: 'moves';
  readonly timeline: TimelineOf<T>;
}

/** Many puzzles in one input, as it was given. Their answers are worked out again on opening. */
export interface ListDocument<T extends PuzzleTypes = PuzzleTypes> extends Header {
  readonly kind: 'list';
  readonly source: Source;
  readonly preview: { readonly count: number; readonly first: T['start'] } | null;
}

/** The two texts of "Check my program". */
export interface CheckDocument extends Header {
  readonly kind: 'check';
  readonly input: string;
  readonly output: string;
}

export type UserDocument<T extends PuzzleTypes = PuzzleTypes> =
  DraftDocument<T> | GameDocument<T> | MovesDocument<T> | ListDocument<T> | CheckDocument;

export const newHeader = (puzzle: Puzzle): Header => ({ id: randomId(), puzzle, updated: 0 });

export const sameContent = (a: UserDocument, b: UserDocument): boolean =>
  dequal(a, { ...b, id: a.id, updated: a.updated });
