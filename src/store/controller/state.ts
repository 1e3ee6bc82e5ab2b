/** What one puzzle has on screen in this tab, and what can be read off that. */
import { dequal } from 'dequal';
import type { StoreApi } from 'zustand/vanilla';
import type { Problem } from '../../core/text/problem';
import type { SharedStores } from './shared';
import type { Definition, PuzzleTypes, TimelineOf } from '../model/definition';
import type { DraftDocument, GameDocument, UserDocument } from '../model/records';
import type { OpenLesson } from './learn';
import { isAtEnd } from '../model/timeline';

export const MODES = ['watch', 'play', 'edit', 'learn'] as const;
export type Mode = (typeof MODES)[number];

export interface WorkspaceState<T extends PuzzleTypes = PuzzleTypes> {
  readonly mode: Mode;
  /** What Edit changes. Watch shows its solution. */
  readonly draft: DraftDocument<T>;
  readonly watched: TimelineOf<T>;
  /** Where a move by hand left the watched moves, and those moves, for stepping back to. */
  readonly detour: { readonly from: number; readonly moves: readonly T['move'][] } | null;
  readonly variant: T['variant'];
  readonly options: T['options'];
  /** What stands in the text field, if it is not simply the puzzle's text. */
  readonly typed: { readonly text: string; readonly problem?: Problem } | null;

  readonly game: GameDocument<T> | null;
  readonly clockStarted: number | null;
  readonly lesson: OpenLesson<T> | null;
  /** Where a hint was last asked for, and how many times there. */
  readonly hinted: {
    readonly timeline: TimelineOf<T>;
    readonly step?: number;
    readonly degree: number;
  } | null;

  /** Playback runs up to this cursor. */
  readonly playingTo: number | null;
  /** Whether the moves being played were typed, so that further ones go after them. */
  readonly isQueue: boolean;
  /** Whether the timeline last changed by one move, which the picture should animate. */
  readonly stepped: boolean;

  /** The worker's last replies, each with what it is about. */
  readonly solved: {
    readonly start: T['start'];
    readonly variant: T['variant'];
    readonly solution: T['solution'];
  } | null;
  readonly advised: { readonly timeline: TimelineOf<T>; readonly advice: T['advice'] } | null;
}

export const NOT_PLAYING = { playingTo: null, isQueue: false, stepped: false } as const;

/** What each part of a workspace is made from. */
export interface Context<T extends PuzzleTypes> extends SharedStores {
  readonly definition: Definition<T>;
  readonly store: StoreApi<WorkspaceState<T>>;
}

/** How a mode takes changes to its timeline. */
export interface TimelineWriter<T extends PuzzleTypes> {
  /** The same moves, with another cursor. */
  seek(next: TimelineOf<T>, stepped: boolean): void;
  /** Other moves from the cursor on. */
  branch(next: TimelineOf<T>, stepped: boolean, author: 'player' | 'solver'): void;
  /** Whether a move by hand that equals the next one only steps along the timeline. */
  reusesNextMove(): boolean;
}

export const isOnShow = <T extends PuzzleTypes>({ page, definition }: Context<T>): boolean =>
  page.getState().puzzle === definition.name;

/** Newest first. A document that names this puzzle holds this puzzle's types. */
export const ownDocuments = <T extends PuzzleTypes>({ documents, definition }: Context<T>) =>
  documents.all().filter(({ puzzle }) => puzzle === definition.name) as UserDocument<T>[];

export const timelineIn = <T extends PuzzleTypes>({
  mode,
  game,
  lesson,
  watched,
}: WorkspaceState<T>) =>
  ((mode === 'play' && game) || (mode === 'learn' && lesson) || { timeline: watched }).timeline;

/** Whether the player is to find the moves: in a game, or in an exercise. */
export const hidesSolution = ({ mode, lesson }: WorkspaceState): boolean =>
  mode === 'play' || (mode === 'learn' && lesson?.part !== 0);

/** Whether the game or exercise on show is finished, and takes no more moves. */
export function isGameOver(state: WorkspaceState): boolean {
  const { mode, game } = state;
  if (mode === 'play') return game !== null && game.won && isAtEnd(game.timeline);
  return hidesSolution(state) && adviceIn(state)?.rest?.length === 0;
}

export const isByMethod = <T extends PuzzleTypes>({ definition, settings }: Context<T>): boolean =>
  'adviseByMethod' in definition && settings.get('byMethod');

/** Null while the worker is still on it. */
export function solutionIn<T extends PuzzleTypes>(state: WorkspaceState<T>): T['solution'] | null {
  const { solved, watched, variant } = state;
  return solved?.start === watched.start && solved.variant === variant ? solved.solution : null;
}

export function adviceIn<T extends PuzzleTypes>(state: WorkspaceState<T>): T['advice'] | null {
  return state.advised?.timeline === timelineIn(state) ? state.advised.advice : null;
}

/** The last advice on this puzzle. For a moment after each move, it is about the position before. */
export function latestAdviceIn<T extends PuzzleTypes>(state: WorkspaceState<T>) {
  return state.advised?.timeline.start === timelineIn(state).start ? state.advised : null;
}

/** How many times a hint has been asked for at this move, or in this step of a method. */
export function hintDegreeIn(state: WorkspaceState): number {
  const { hinted } = state;
  const timeline = timelineIn(state);
  if (hinted?.timeline.start !== timeline.start) return 0;
  const step = latestAdviceIn(state)?.advice.step;
  const lasts = hinted.timeline === timeline || (step !== undefined && step === hinted.step);
  return lasts ? hinted.degree : 0;
}

const isHinted = (state: WorkspaceState): boolean => hintDegreeIn(state) > 0;

/** Whether the player may be told how the game stands. */
export const isCoached = (state: WorkspaceState, coachIsOn: boolean): boolean =>
  coachIsOn || isHinted(state);

/** If the player may be told that the last move was a mistake, the number of moves to go back to. */
export const mistakeIn = (state: WorkspaceState, coachIsOn: boolean): number | null =>
  isCoached(state, coachIsOn) && !state.game?.won ? (adviceIn(state)?.backTo ?? null) : null;

/** The move to show as a hint, once it has been asked for and found. */
export const hintIn = <T extends PuzzleTypes>(state: WorkspaceState<T>): T['move'] | undefined =>
  isHinted(state) ? adviceIn(state)?.rest?.at(0) : undefined;

/** Whether the watched moves are somebody's own, from a link or by hand. */
export function isOffSolution(state: WorkspaceState): boolean {
  const solution = solutionIn(state);
  const { moves } = state.watched;
  return solution !== null && moves.length > 0 && !dequal(moves, solution.moves);
}
