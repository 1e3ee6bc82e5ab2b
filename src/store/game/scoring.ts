import type { StoreApi } from 'zustand';
import type { Puzzle } from '../../core/input';
import { moreHelp, OWN_LEVEL } from './game';
import { timePlayed, type DeskState } from '../workspace/state';
import { addResults, type Help } from './results';
import { useSettings } from '../app/settings';
import { madeMoves, withFuture, type Timeline } from '../workspace/timeline';

/** Keeps a desk's game: its clock, the help that it had, and its result. */
export function createScoring<Start, Move, Draft>(
  { getState: get, setState: set }: StoreApi<DeskState<Start, Move, Draft>>,
  puzzle: Puzzle,
  isFinished: (start: Start, moves: readonly Move[]) => boolean,
) {
  /** The moves of a won game whose review gave a hint. Only another try has had that help. */
  let reviewed: readonly Move[] | null = null;

  function runClock(running: boolean): void {
    const { game, clockStarted } = get();
    if (!game || (!running && clockStarted === null)) return;
    const milliseconds = timePlayed(get());
    set({ game: { ...game, milliseconds }, clockStarted: running ? Date.now() : null });
  }

  function finish(): void {
    runClock(false);
    const { game } = get();
    if (!game) return;
    const { level, help, par, milliseconds, timeline } = game;
    set({ game: { ...game, won: true, timeline: withFuture(timeline, []) } });
    if (help === 'solved' || level === OWN_LEVEL) return;
    addResults([{ puzzle, level, help, par, milliseconds, moves: timeline.cursor }]);
  }

  function advance(next: Timeline<Start, Move>, stepped: boolean): void {
    const { game } = get();
    if (!game) return;
    const won = game.won && next.moves === game.timeline.moves;
    let { help } = game;
    if (!won && reviewed === game.timeline.moves) help = moreHelp(help, 'hints');
    if (!won && useSettings.getState().coach) help = moreHelp(help, 'coach');
    const milliseconds = timePlayed(get());
    const clockStarted = get().clockStarted && Date.now();
    set({ game: { ...game, timeline: next, won, help, milliseconds }, stepped, clockStarted });
    if (!won && isFinished(next.start, madeMoves(next))) finish();
  }

  function noteHelp(help: Help): void {
    const { mode, game } = get();
    if (mode !== 'play' || !game || moreHelp(game.help, help) === game.help) return;
    if (!game.won) set({ game: { ...game, help } });
    else if (help === 'hints') reviewed = game.timeline.moves;
  }

  return { runClock, advance, noteHelp };
}
