/**
 * What the two puzzles have in common: modes, a board to watch, a game to play, playback, and a
 * way back from anything that replaces them.
 */
import { create } from 'zustand';
import type { Puzzle } from '../../core/input';
import { isUnderWay, type Game } from '../game/game';
import { isGameOver, type DeskState, type Papers } from './state';
import { createPlayback } from './playback';
import { createScoring } from '../game/scoring';
import { createShelving } from '../shelving';
import { withFuture, withMove, type Timeline } from './timeline';

interface Rules<Start, Move, Draft> {
  readonly puzzle: Puzzle;
  sameMove(a: Move, b: Move): boolean;
  isFinished(start: Start, moves: readonly Move[]): boolean;
  hasEdits(draft: Draft): boolean;
  /** How long one move of playback takes at normal speed. */
  pace(start: Start): number;
}

export type Desk<Start, Move, Draft> = ReturnType<typeof createDesk<Start, Move, Draft>>;

/** A desk as the shared controls see it: they steer either puzzle, and know neither's moves. */
export type AnyDesk = Pick<
  Desk<unknown, unknown, unknown>,
  'timeline' | 'play' | 'pause' | 'seek' | 'step' | 'hint' | 'bringBack' | 'runClock' | 'noteHelp'
> & {
  readonly use: {
    <Part>(select: (state: DeskState<unknown, unknown, unknown>) => Part): Part;
    getState(): DeskState<unknown, unknown, unknown>;
  };
};

export function createDesk<Start, Move, Draft>(
  rules: Rules<Start, Move, Draft>,
  first: Papers<Start, Move, Draft>,
) {
  const use = create<DeskState<Start, Move, Draft>>(() => ({
    ...first,
    playing: false,
    stepped: false,
    hinted: null,
    clockStarted: null,
    shelf: [],
  }));
  const { getState: get, setState: set } = use;
  const { advance, noteHelp, runClock } = createScoring(use, rules.puzzle, rules.isFinished);
  const playback = createPlayback(use, show, rules.pace);
  const { timeline, pause, play } = playback;
  const shelving = createShelving(use, pause, rules.hasEdits);

  function show(next: Timeline<Start, Move>, stepped: boolean): void {
    if (next === timeline()) return;
    const { mode, game } = get();
    if (mode !== 'play') return set({ board: next, stepped });
    if (game?.won && next.moves !== game.timeline.moves) shelving.keepGame((t) => t.game.again);
    advance(next, stepped);
  }

  /** A stray move after the last one must not spoil a game that is won. */
  const isOver = () => isGameOver(get());

  function playOn(moves: readonly Move[], bySolver = false): void {
    if (moves.length === 0 || isOver()) return;
    show(withFuture(timeline(), moves), false);
    if (bySolver) noteHelp('solved');
    play();
  }

  function startGame(dealt: Game<Start, Move>): void {
    const old = get().game;
    // Dealing the same game again does not make the player forget its hints.
    const isKnown = old?.seed === dealt.seed && old.level === dealt.level && dealt.seed !== '';
    const wasShown = isKnown && (old.help === 'hints' || old.help === 'solved');
    const game: Game<Start, Move> = wasShown ? { ...dealt, help: 'hints' } : dealt;
    const change = { mode: 'play', game } as const;
    if (isUnderWay(old)) shelving.replace(change, (t) => t.game.started);
    else shelving.put(change);
  }

  return {
    ...playback,
    ...shelving,
    use,
    runClock,
    noteHelp,
    playOn,
    startGame,
    solveWith: (moves: readonly Move[]) => playOn(moves, true),
    hasEdits: () => rules.hasEdits(get().draft),
    move(move: Move): void {
      pause();
      if (!isOver()) show(withMove(timeline(), move, rules.sameMove), true);
    },
    hint(): void {
      noteHelp('hints');
      set({ hinted: timeline() });
    },
    /** Gives a board that has no moves yet its solution. */
    plan(start: Start, moves: readonly Move[]): void {
      const { board } = get();
      if (board.start !== start || board.moves.length > 0 || moves.length === 0) return;
      set({ board: { ...board, moves }, stepped: false });
    },
  };
}
