/** The clock runs from a game's first move to its last, and only while the game is in sight. */
import type { PuzzleTypes } from '../model/definition';
import { follow } from '../subscribe';
import { isOnShow, type Context, type WorkspaceState } from '../controller/state';
import { isUnderWay } from './game';

/** The computer's clock may be set back, but the time played never is. */
export const timePlayed = ({ game, clockStarted }: WorkspaceState): number =>
  (game?.milliseconds ?? 0) + (clockStarted === null ? 0 : Math.max(0, Date.now() - clockStarted));

export function createClock<T extends PuzzleTypes>(context: Context<T>) {
  const { store, page, documents, records, host } = context;

  function saveTime(clockStarted: number | null): void {
    const state = store.getState();
    if (state.clockStarted === null || !state.game) return;
    const game = { ...state.game, milliseconds: timePlayed(state) };
    store.setState({ game, clockStarted });
    // Passing time must not bring back a game that was deleted.
    if (records.get(game.id)) documents.save(game);
  }

  function update(): void {
    const { mode, game, clockStarted } = store.getState();
    const isInSight = isOnShow(context) && mode === 'play' && !host.window.document.hidden;
    if (!isInSight || !isUnderWay(game)) saveTime(null);
    else if (clockStarted === null) store.setState({ clockStarted: Date.now() });
  }

  return {
    saveTime: () => saveTime(Date.now()),
    start(signal: AbortSignal): void {
      const early = { signal, capture: true };
      host.window.addEventListener('visibilitychange', update, early);
      host.window.addEventListener('beforeunload', () => saveTime(Date.now()), early);
      follow([store, page], signal, update);
    },
  };
}
