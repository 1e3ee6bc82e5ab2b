/**
 * What the two puzzles have in common: modes, a board to watch, a game to play, playback, and a
 * way back from anything that replaces them.
 */
import { create } from 'zustand';
import type { Puzzle } from '../core/input';
import type { Messages } from '../messages/catalogue';
import { moreHelp, OWN_LEVEL, type Game } from './game';
import { dismiss, notify, type Words } from './notices';
import { addResults, type Help } from './results';
import { prefersStillness, useSettings } from './settings';
import { isAtEnd, madeMoves, withCursor, withFuture, withMove, type Timeline } from './timeline';

export const MODES = ['watch', 'play', 'edit'] as const;
export type Mode = (typeof MODES)[number];

/** The part of a desk that is saved, and that "Undo" brings back after a replacement. */
export interface Papers<Start, Move, Draft> {
  readonly mode: Mode;
  readonly board: Timeline<Start, Move>;
  readonly game: Game<Start, Move> | null;
  readonly draft: Draft;
}

export interface DeskState<Start, Move, Draft> extends Papers<Start, Move, Draft> {
  readonly playing: boolean;
  /** Whether the timeline last changed by one move, which the picture should animate. */
  readonly stepped: boolean;
  /** A hint shows for as long as this is the current timeline. */
  readonly hinted: Timeline<Start, Move> | null;
  readonly clockStarted: number | null;
  readonly shelf: readonly Partial<Papers<Start, Move, Draft>>[];
}

interface Rules<Start, Move> {
  readonly puzzle: Puzzle;
  sameMove(a: Move, b: Move): boolean;
  isFinished(start: Start, moves: readonly Move[]): boolean;
  /** How long one move of playback takes at normal speed. */
  pace(start: Start): number;
}

const SHELF_LENGTH = 8;

/** With reduced motion there is nothing to wait for, only a moment to see each position. */
const STILL_PACE = 160;

export const timelineIn = <Start, Move>({ mode, game, board }: Papers<Start, Move, unknown>) =>
  mode === 'play' && game ? game.timeline : board;

export const timePlayed = ({ game, clockStarted }: DeskState<unknown, unknown, unknown>): number =>
  (game?.milliseconds ?? 0) + (clockStarted === null ? 0 : Date.now() - clockStarted);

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
  rules: Rules<Start, Move>,
  first: Papers<Start, Move, Draft>,
) {
  type State = DeskState<Start, Move, Draft>;
  type Change = Partial<Papers<Start, Move, Draft>>;

  const resting = { playing: false, stepped: false, hinted: null };
  const use = create<State>(() => ({ ...first, ...resting, clockStarted: null, shelf: [] }));
  const { getState: get, setState: set } = use;
  const timeline = () => timelineIn(get());
  let timer: ReturnType<typeof setTimeout> | undefined;

  function runClock(running: boolean): void {
    const { game, clockStarted } = get();
    if (!game || (!running && clockStarted === null)) return;
    const milliseconds = timePlayed(get());
    set({ game: { ...game, milliseconds }, clockStarted: running ? Date.now() : null });
  }

  function finishGame(): void {
    runClock(false);
    const { game } = get();
    if (!game) return;
    const { level, help, par, milliseconds, timeline: played } = game;
    set({ game: { ...game, won: true, timeline: withFuture(played, []) } });
    if (help === 'solved' || level === OWN_LEVEL) return;
    addResults([{ puzzle: rules.puzzle, level, help, par, milliseconds, moves: played.cursor }]);
  }

  function show(next: Timeline<Start, Move>, stepped: boolean): void {
    const { mode, game } = get();
    if (next === timeline()) return;
    if (mode !== 'play' || !game) return set({ board: next, stepped });

    const won = game.won && next.moves === game.timeline.moves;
    let { help } = game;
    // Trying again after the review is playing with its answers.
    if (game.won && !won) help = moreHelp(help, 'hints');
    if (!won && useSettings.getState().coach) help = moreHelp(help, 'coach');
    const milliseconds = timePlayed(get());
    const clockStarted = get().clockStarted && Date.now();
    set({ game: { ...game, timeline: next, won, help, milliseconds }, stepped, clockStarted });
    if (!won && rules.isFinished(next.start, madeMoves(next))) finishGame();
  }

  function pause(): void {
    clearTimeout(timer);
    if (get().playing) set({ playing: false });
  }

  function pace(): number {
    const normal = rules.pace(timeline().start);
    const { speed } = useSettings.getState();
    return (prefersStillness() ? Math.min(normal, STILL_PACE) : normal) / speed;
  }

  function tick(): void {
    show(withCursor(timeline(), timeline().cursor + 1), true);
    if (isAtEnd(timeline())) pause();
    else timer = setTimeout(tick, pace());
  }

  function play(): void {
    pause();
    if (timeline().moves.length === 0) return;
    const rewinds = isAtEnd(timeline());
    if (rewinds) show(withCursor(timeline(), 0), false);
    set({ playing: true });
    if (rewinds) timer = setTimeout(tick, pace());
    else tick();
  }

  function seek(cursor: number): void {
    pause();
    show(withCursor(timeline(), cursor), false);
  }

  function step(direction: 1 | -1): void {
    pause();
    show(withCursor(timeline(), timeline().cursor + direction), true);
  }

  /** Changes the papers at once, with nothing to animate. */
  function put(change: Change): void {
    pause();
    dismiss('replaced');
    if ('game' in change) set({ clockStarted: null });
    set({ ...change, ...resting });
  }

  function bringBack(): void {
    const { shelf } = get();
    const papers = shelf.at(-1);
    if (!papers) return;
    set({ shelf: shelf.slice(0, -1) });
    put(papers);
  }

  /** Like `put`, but what is replaced can be brought back, so nobody need be asked first. */
  function replace(change: Change, text?: Words): void {
    const { mode, board, game, draft, shelf } = get();
    const kept: Change = {
      mode,
      ...((change.board || change.draft) && { board, draft }),
      ...('game' in change && { game: game && { ...game, milliseconds: timePlayed(get()) } }),
    };
    set({ shelf: [...shelf, kept].slice(-SHELF_LENGTH) });
    put(change);
    if (!text) return;
    const action = { label: (t: Messages) => t.shell.undo, run: bringBack };
    notify({ topic: 'replaced', tone: 'info', text, action });
  }

  function noteHelp(help: Help): void {
    const { mode, game } = get();
    if (mode !== 'play' || !game || game.won) return;
    set({ game: { ...game, help: moreHelp(game.help, help) } });
  }

  function playOn(moves: readonly Move[]): void {
    if (moves.length === 0) return;
    show(withFuture(timeline(), moves), false);
    play();
  }

  return {
    use,
    timeline,
    pace,
    play,
    pause,
    seek,
    step,
    playOn,
    put,
    replace,
    bringBack,
    runClock,
    noteHelp,
    move(move: Move): void {
      pause();
      show(withMove(timeline(), move, rules.sameMove), true);
    },
    hint(): void {
      noteHelp('hints');
      set({ hinted: timeline() });
    },
    solveWith(moves: readonly Move[]): void {
      noteHelp('solved');
      playOn(moves);
    },
    startGame(game: Game<Start, Move>): void {
      const old = get().game;
      if (old && !old.won && old.timeline.moves.length > 0) {
        replace({ mode: 'play', game }, (t) => t.game.started);
      } else put({ mode: 'play', game });
    },
    /** Gives a board that has no moves yet its solution. */
    plan(start: Start, moves: readonly Move[]): void {
      const { board } = get();
      if (board.start !== start || board.moves.length > 0 || moves.length === 0) return;
      set({ board: { ...board, moves }, stepped: false });
    },
  };
}
