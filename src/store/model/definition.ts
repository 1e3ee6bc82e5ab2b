/** All that shared code knows of a puzzle. Each puzzle's folder has one definition. */
import type { Input, Puzzle } from '../../core/input';
import type { Outcome } from '../../core/text/problem';
import type { JobName, RequestOf, ResultOf } from '../../worker/protocol';
import type { Schema } from './schemaParts';
import type { Timeline } from './timeline';

/** Runs a job of the worker. */
export type Ask = <Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  end: (result: ResultOf<Name>) => void,
) => void;

export interface Advice<Move> {
  /** Moves that finish from here, or null if none do. */
  readonly rest: readonly Move[] | null;
  /** False if there may be a shorter way than `rest`. */
  readonly exact: boolean;
  /** After a mistake, how many of the moves made came before it. */
  readonly backTo: number | null;
  /** If advice goes step by step, a hint lasts while this number stays the same. */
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

/** Shared code only passes these on, so it needs to know no more of them. */
export type Start = PuzzleTypes['start'];
export type Move = PuzzleTypes['move'];
export type Draft = PuzzleTypes['draft'];
export type Variant = PuzzleTypes['variant'];
export type Solution = PuzzleTypes['solution'];

export type TimelineOf<T extends PuzzleTypes = PuzzleTypes> = Timeline<T['start'], T['move']>;

/** The moves of Watch: the person's own, and then a solution of the position that they reach. */
export interface Watched<T extends PuzzleTypes = PuzzleTypes> {
  readonly timeline: TimelineOf<T>;
  /** How many of the moves are the person's own. */
  readonly own: number;
  readonly variant: T['variant'];
}

/** Part 0 of a lesson is its demonstration, and its exercises follow. */
export interface LessonPart<T extends PuzzleTypes = PuzzleTypes> {
  readonly id: T['lesson'];
  readonly part: number;
  /** The parts of this lesson that are still to come. Without it, those are the later ones. */
  readonly queue?: readonly number[];
}

export interface Lesson<T extends PuzzleTypes = PuzzleTypes> extends LessonPart<T> {
  readonly exercise: T['exercise'];
  /** This attempt at an unaided exercise does not count, and the exercise will come back. */
  readonly isMissed?: boolean;
  /** A demonstration begins with its moves, and an exercise with none. */
  readonly timeline: TimelineOf<T>;
}

export interface Deal<Start> {
  readonly start: Start;
  /** The fewest moves that finish it. */
  readonly par: number;
}

export interface Ladder {
  /** Its levels, easiest first. */
  readonly rungs: readonly string[];
  /** The index of the one on which a newcomer starts. */
  readonly first: number;
}

export interface Levels<Start> {
  has(level: string): boolean;
  /** The level of a game that was not dealt, under which its result is kept. */
  own(start: Start): string;
  /** The ways in which this puzzle can be played. */
  ways(start: Start): readonly string[];
  /** The ladder of the puzzles that are like this one. */
  ladder(start: Start): Ladder;
  /** The same puzzle to solve, with another look. */
  disguised(start: Start): Start;
  deal(ask: Ask, level: string, seed: string, done: (deal: Deal<Start>) => void): void;
}

interface Linked<Start, Move, Variant> {
  readonly start: Start;
  readonly moves: readonly Move[];
  readonly variant?: Variant;
}

/** The part of a link that cannot be read. */
export type LinkFault = 'route' | 'version' | 'position' | 'toy' | 'yard' | 'moves' | 'challenge';

export interface Links<Start, Move, Variant> {
  /** Null if a link cannot hold this much. */
  write(linked: Linked<Start, Move, Variant>): Promise<string | null>;
  read(query: URLSearchParams): Promise<Linked<Start, Move, Variant> | LinkFault>;
}

/** Every puzzle is played for the fewest moves, and may have other ways, where only time counts. */
export const SHORTEST = 'shortest';

export interface Definition<T extends PuzzleTypes = PuzzleTypes> {
  readonly name: Puzzle;
  readonly firstStart: T['start'];
  readonly firstVariant: T['variant'];
  readonly firstOptions: T['options'];

  /** False for an unfinished entry, which cannot be solved or played. */
  isComplete(start: T['start']): boolean;
  areLegal(start: T['start'], moves: readonly T['move'][]): boolean;
  isFinished(start: T['start'], moves: readonly T['move'][]): boolean;
  /** Where moves can be reversed, every position that they reach is a puzzle too. */
  readonly reversible?: {
    inverseOf(move: T['move']): T['move'];
    startAfter(start: T['start'], moves: readonly T['move'][]): T['start'];
  };
  /** How many milliseconds a move of playback takes at normal speed. */
  pace(start: T['start']): number;
  /** Solves the position that the person's own moves reach. */
  solve(ask: Ask, watched: Watched<T>, done: (solution: T['solution']) => void): void;
  advise(ask: Ask, timeline: TimelineOf<T>, way: string, done: (advice: T['advice']) => void): void;

  readonly drafts: {
    of(start: T['start']): T['draft'];
    startOf(draft: T['draft']): T['start'];
    /** Puts another start in the draft, as one step of its history. */
    withStart(draft: T['draft'], start: T['start']): T['draft'];
    /** Undo for -1, and redo for 1. At either end of the history it is the same draft. */
    stepped(draft: T['draft'], direction: 1 | -1): T['draft'];
    canStep(draft: T['draft'], direction: 1 | -1): boolean;
  };

  readonly levels: Levels<T['start']>;

  readonly course: {
    readonly lessons: readonly { readonly id: T['lesson']; readonly exercises: number }[];
    readonly gameAfter: { readonly level: string; readonly way: string };
    deal(
      ask: Ask,
      part: LessonPart<T> & { seed: string },
      done: (dealt: Omit<TimelineOf<T>, 'cursor'> & { exercise: T['exercise'] }) => void,
    ): void;
    /** The exercise is done when no moves are left. */
    advise(ask: Ask, lesson: Lesson<T>, done: (advice: T['advice']) => void): void;
    isMiss?(exercise: T['exercise'], advice: T['advice'] | null, isHinted: boolean): boolean;
  };

  readonly text: {
    /** Null if the input is a list. `edited` is the start into whose text field it was typed. */
    startIn(input: T['input'], edited?: T['start']): T['start'] | null;
    /** Null if the text is not meant as moves. */
    movesIn?(text: string): Outcome<T['move'][]> | null;
  };

  readonly link: Links<T['start'], T['move'], T['variant']>;
  /** Whether the options put a page of their own over the board, which Back then closes. */
  coversBoard?(options: T['options']): boolean;
  /** The puzzle's own options that a link may set. */
  optionsIn?(query: URLSearchParams): Partial<T['options']>;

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
