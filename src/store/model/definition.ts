/** All that shared code knows of a puzzle. Each puzzle's folder has one definition. */
import type { Input, Puzzle } from '../../core/input';
import type { Outcome } from '../../core/text/problem';
import type { Ask } from '../app/worker';
import type { Schema } from './schemaParts';
import type { LessonPart, OpenLesson } from '../controller/learn';
import type { LinkFault } from '../controller/link';
import type { Timeline } from './timeline';

export interface Advice<Move> {
  /** Moves that finish from here, or null if none do. */
  readonly rest: readonly Move[] | null;
  /** False if there may be a shorter way than `rest`. */
  readonly exact: boolean;
  /** After a mistake, how many of the moves made came before it. */
  readonly backTo: number | null;
  /** Advice by a method goes step by step, and a hint lasts while this number stays the same. */
  readonly step?: number;
}

export interface PuzzleTypes {
  /** A puzzle before any move. */
  readonly start: object;
  readonly move: unknown;
  /** A start with the history of its edits. */
  readonly draft: object;
  readonly input: Input;
  /** Which of a start's solutions is watched. */
  readonly variant: unknown;
  readonly solution: { readonly moves: readonly unknown[] };
  readonly advice: Advice<unknown>;
  /** The puzzle's own choices that outlast a reload, such as the brush. */
  readonly options: object;
  /** What the checker found in a program's output. */
  readonly report: object;
  /** The id of a lesson. */
  readonly lesson: string;
  /** What one part of a lesson asks for. */
  readonly exercise: object;
}

export type TimelineOf<T extends PuzzleTypes> = Timeline<T['start'], T['move']>;

export interface Deal<T extends PuzzleTypes> {
  readonly start: T['start'];
  /** The fewest moves that finish it. */
  readonly par: number;
}

export interface DealtLesson<T extends PuzzleTypes> {
  readonly exercise: T['exercise'];
  readonly start: T['start'];
  /** Of a demonstration. An exercise has none. */
  readonly moves: readonly T['move'][];
}

export interface Definition<T extends PuzzleTypes = PuzzleTypes> {
  readonly name: Puzzle;
  readonly firstStart: T['start'];
  readonly firstVariant: T['variant'];
  readonly firstOptions: T['options'];

  /** The same for equal starts, so that help stays with a puzzle however it is reached. */
  keyOf(start: T['start']): string;
  areLegal(start: T['start'], moves: readonly T['move'][]): boolean;
  isFinished(start: T['start'], moves: readonly T['move'][]): boolean;
  /** The move that takes this one back, where there is such a thing. */
  inverseOf?(move: T['move']): T['move'];
  /** How many milliseconds a move of playback takes at normal speed. */
  pace(start: T['start']): number;
  solve(
    ask: Ask,
    timeline: TimelineOf<T>,
    variant: T['variant'],
    done: (solution: T['solution']) => void,
  ): void;
  advise(ask: Ask, timeline: TimelineOf<T>, done: (advice: T['advice']) => void): void;
  /** Where the puzzle has a method that people can learn. */
  adviseByMethod?(ask: Ask, timeline: TimelineOf<T>, done: (advice: T['advice']) => void): void;

  readonly drafts: {
    of(start: T['start']): T['draft'];
    /** What Watch shows for the draft. */
    startOf(draft: T['draft']): T['start'];
    /** False while the draft is no puzzle that can be solved or played. */
    isComplete(draft: T['draft']): boolean;
    /** Puts another start in the draft, as one step of its history. */
    withStart(draft: T['draft'], start: T['start']): T['draft'];
    /** Undo for -1, and redo for 1. At either end of the history it is the same draft. */
    stepped(draft: T['draft'], direction: 1 | -1): T['draft'];
    canStep(draft: T['draft'], direction: 1 | -1): boolean;
  };

  readonly levels: {
    readonly first: string;
    has(level: string): boolean;
    /** The level of a game that was not dealt, under which its result is kept. */
    own(start: T['start']): string;
    /** The level to offer after a win. */
    after(level: string): string;
    deal(ask: Ask, level: string, seed: string, done: (deal: Deal<T>) => void): void;
  };

  readonly course: {
    readonly lessons: readonly { readonly id: T['lesson']; readonly exercises: number }[];
    /** The level of the game that follows the last lesson. */
    readonly levelAfter: string;
    deal(
      ask: Ask,
      part: LessonPart<T> & { seed: string },
      done: (dealt: DealtLesson<T>) => void,
    ): void;
    /** The exercise is done when no moves are left. */
    advise(ask: Ask, lesson: OpenLesson<T>, done: (advice: T['advice']) => void): void;
  };

  readonly text: {
    /** Null if the input is a list. `edited` is the draft into whose text field it was typed. */
    startIn(input: T['input'], edited?: T['draft']): T['start'] | null;
    /** Null if the text is not meant as moves. */
    movesIn?(text: string): Outcome<T['move'][]> | null;
  };

  readonly link: {
    /** Null if a link cannot hold this much. */
    write(timeline: TimelineOf<T>): Promise<string | null>;
    read(query: URLSearchParams): Promise<Omit<TimelineOf<T>, 'cursor'> | LinkFault>;
  };

  readonly schemas: {
    readonly [Part in 'start' | 'move' | 'draft' | 'variant' | 'options' | 'exercise']: Schema<
      T[Part]
    >;
  };

  /** Schemas that read version 1 of the stored data, and give today's values. */
  readonly version1: {
    readonly start: Schema<T['start']>;
    readonly draft: Schema<T['draft']>;
    /** The key of the puzzle's list, and the options that show that list. */
    readonly list?: { readonly key: string; options(id: string): T['options'] };
  };
}
