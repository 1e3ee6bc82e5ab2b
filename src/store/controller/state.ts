/** What one puzzle has on screen in this tab, and what can be read off that. */
import type { Problem } from '../../core/text/problem';
import type { Lesson, LessonPart, PuzzleTypes, TimelineOf, Watched } from '../model/definition';
import type { DraftDocument, GameDocument, Help, Place, SavedRecord } from '../model/records';
import { isAtEnd } from '../model/timeline';

/** Watch and Edit show the same puzzle. In Edit, none of the moves are anybody's own. */
export interface PuzzleScreen<T extends PuzzleTypes = PuzzleTypes> extends Watched<T> {
  readonly mode: 'watch' | 'edit';
  readonly draft: DraftDocument<T>;
  /** Null while the worker is on it, and for an unfinished entry. */
  readonly solution: T['solution'] | null;
  /** The solutions that were left by a move by hand, which Undo goes back to. */
  readonly left: readonly Place<T>[];
  /** Until a new draft is changed, the one that it took the place of. */
  readonly previous?: DraftDocument<T>;
}

interface Coached<T extends PuzzleTypes> {
  /** The worker's latest advice, with the timeline that it is about. */
  readonly advised?: { readonly timeline: TimelineOf<T>; readonly advice: T['advice'] };
  /** Where a hint was last asked for, and how many times there. */
  readonly hinted?: {
    readonly timeline: TimelineOf<T>;
    readonly step?: number;
    readonly degree: number;
  };
}

/** A game that has been asked for, and that the worker has yet to deal. */
export interface WantedGame<T extends PuzzleTypes = PuzzleTypes> extends Partial<
  Pick<GameDocument<T>, 'ladder' | 'challenge'>
> {
  readonly level: string;
  readonly way: string;
  readonly help: Help;
  /** Empty for a puzzle of one's own. */
  readonly seed: string;
  /** Of a link or of one's own. The level counts only if it really deals this puzzle. */
  readonly start?: T['start'];
  /** How many other seeds may be tried if this one deals a recent puzzle. */
  readonly retries?: number;
}

export interface Replay<T extends PuzzleTypes = PuzzleTypes> {
  readonly of: 'shortest' | 'mine' | 'theirs';
  readonly timeline: TimelineOf<T>;
}

export interface PlayScreen<T extends PuzzleTypes = PuzzleTypes> extends Coached<T> {
  readonly mode: 'play';
  /** The last game stays until the wanted one is dealt. */
  readonly game: GameDocument<T> | null;
  readonly wanted: WantedGame<T> | null;
  readonly clockStarted: number | null;
  /** Moves through a finished game's puzzle, which are on the board in place of the game's. */
  readonly replay?: Replay<T>;
}

export interface LearnScreen<T extends PuzzleTypes = PuzzleTypes> extends Coached<T> {
  readonly mode: 'learn';
  readonly lesson: Lesson<T> | null;
  readonly wanted: (LessonPart<T> & { readonly seed: string }) | null;
}

export type Screen<T extends PuzzleTypes = PuzzleTypes> =
  PuzzleScreen<T> | PlayScreen<T> | LearnScreen<T>;

/** What each mode comes back to. */
export interface Kept<T extends PuzzleTypes> {
  readonly puzzle: PuzzleScreen<T>;
  readonly game: GameDocument<T> | null;
  readonly lesson: Lesson<T> | null;
}

export interface State<T extends PuzzleTypes = PuzzleTypes> {
  readonly screen: Screen<T>;
  /** As it was when the screen last changed mode. `keptIn` has it up to date. */
  readonly kept: Kept<T>;
  /** A finger is on the board. If it draws, this has the editor as it will be on release. */
  readonly gesture: { readonly drawn?: PuzzleScreen<T> } | null;
  readonly options: T['options'];
  /** What stands in the text field, if it is not simply the puzzle's text. */
  readonly typed: { readonly text: string; readonly problem?: Problem } | null;

  /** Playback runs up to this cursor. */
  readonly playingTo: number | null;
  /** Whether the moves being played were typed, so that further ones go after them. */
  readonly isPlayingTyped: boolean;
  /** Whether the timeline last changed by one move, which the picture should animate. */
  readonly stepped: boolean;
  /** The records that the last event changed. */
  readonly toSave: readonly SavedRecord[];
}

export const NOT_PLAYING = { playingTo: null, isPlayingTyped: false, stepped: false } as const;

export const modeIn = ({ screen }: State) => screen.mode;

export const puzzleIn = <T extends PuzzleTypes>({ screen }: State<T>) =>
  'draft' in screen ? screen : null;

export const gameIn = <T extends PuzzleTypes>({ screen }: State<T>) =>
  screen.mode === 'play' ? screen.game : null;

export const replayIn = <T extends PuzzleTypes>({ screen }: State<T>) =>
  screen.mode === 'play' ? screen.replay : undefined;

export const lessonIn = <T extends PuzzleTypes>({ screen }: State<T>) =>
  screen.mode === 'learn' ? screen.lesson : null;

export const keptIn = <T extends PuzzleTypes>(state: State<T>): Kept<T> => ({
  puzzle: puzzleIn(state) ?? state.kept.puzzle,
  game: state.screen.mode === 'play' ? state.screen.game : state.kept.game,
  lesson: lessonIn(state) ?? state.kept.lesson,
});

/**
 * The board on screen: its start, its moves, and how many of them are made. The picture, the status,
 * the link and every export read this. Until a game or a lesson is dealt, it is Watch's.
 */
export const boardIn = <T extends PuzzleTypes>(state: State<T>): TimelineOf<T> =>
  (
    state.gesture?.drawn ??
    replayIn(state) ??
    gameIn(state) ??
    lessonIn(state) ??
    keptIn(state).puzzle
  ).timeline;

/** How many of the board's moves are the person's own, before those of a solution. */
export const ownMovesIn = (state: State): number => puzzleIn(state)?.own ?? 0;

/** Of the position that the person's own moves reach. Null while the worker is on it. */
export const solutionIn = <T extends PuzzleTypes>(state: State<T>) =>
  puzzleIn(state)?.solution ?? null;

export const draftIn = <T extends PuzzleTypes>(state: State<T>) => keptIn(state).puzzle.draft;

export const variantIn = <T extends PuzzleTypes>(state: State<T>) => keptIn(state).puzzle.variant;

/** The count that Watch gives: the solution's moves, and any own moves that still lie ahead. */
export function countIn(state: State): number | null {
  if (!solutionIn(state)) return null;
  const { moves, cursor } = boardIn(state);
  return moves.length - Math.min(cursor, ownMovesIn(state)) || moves.length;
}

/** The computer's clock may be set back, but the time played never is. */
export function timePlayed({ screen }: State, now = Date.now()): number {
  if (screen.mode !== 'play' || !screen.game) return 0;
  return screen.game.milliseconds + Math.max(0, now - (screen.clockStarted ?? now));
}

/** Whether the player is to find the moves: in a game, or in an exercise. */
export const hidesSolution = (state: State): boolean =>
  modeIn(state) === 'play' || (modeIn(state) === 'learn' && lessonIn(state)?.part !== 0);

/** The last advice on this board. For a moment after each move, it is about the position before. */
export const latestAdviceIn = <T extends PuzzleTypes>({ screen }: State<T>) =>
  'draft' in screen ? null : (screen.advised ?? null);

export function adviceIn<T extends PuzzleTypes>(state: State<T>): T['advice'] | null {
  const latest = latestAdviceIn(state);
  return latest?.timeline === boardIn(state) ? latest.advice : null;
}

/** Whether the game or exercise on show is finished, and takes no more moves. */
export function isGameOver(state: State): boolean {
  const game = gameIn(state);
  if (game) return game.won && isAtEnd(game.timeline);
  return hidesSolution(state) && adviceIn(state)?.rest?.length === 0;
}

/** How many times a hint has been asked for at this move, or in this step of the advice. */
export function hintDegreeIn(state: State): number {
  const hinted = 'draft' in state.screen ? undefined : state.screen.hinted;
  if (!hinted) return 0;
  const step = latestAdviceIn(state)?.advice.step;
  const lasts = hinted.timeline === boardIn(state) || (step !== undefined && step === hinted.step);
  return lasts ? hinted.degree : 0;
}

/** Whether the player may be told how the game stands. */
export const isCoached = (state: State, coachIsOn: boolean): boolean =>
  coachIsOn || hintDegreeIn(state) > 0;

/** If the player may be told that the last move was a mistake, the number of moves to go back to. */
export const mistakeIn = (state: State, coachIsOn: boolean): number | null =>
  isCoached(state, coachIsOn) && !gameIn(state)?.won ? (adviceIn(state)?.backTo ?? null) : null;

/** The move to point out: a replay's next, or a hint once it has been asked for and found. */
export function hintIn<T extends PuzzleTypes>(state: State<T>): T['move'] | undefined {
  const { moves, cursor } = boardIn(state);
  if (replayIn(state)) return moves.at(cursor);
  return hintDegreeIn(state) > 0 ? adviceIn(state)?.rest?.at(0) : undefined;
}
