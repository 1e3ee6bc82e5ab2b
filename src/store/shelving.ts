import type { StoreApi } from 'zustand';
import type { Messages } from '../messages/catalogue';
import { isUnderWay } from './game';
import { dismiss, notify, type Words } from './notices';
import { timePlayed, type DeskState, type Papers } from './papers';

const SHELF_LENGTH = 8;

/** Changes a desk's papers. What is replaced goes on a shelf, so nobody need be asked first. */
export function createShelving<Start, Move, Draft>(
  { getState: get, setState: set }: StoreApi<DeskState<Start, Move, Draft>>,
  pause: () => void,
  hasEdits: (draft: Draft) => boolean,
) {
  type Change = Partial<Papers<Start, Move, Draft>>;

  /** At once, with nothing to animate and nothing kept. */
  function put(change: Change): void {
    pause();
    dismiss('replaced');
    if ('game' in change) set({ clockStarted: null });
    const { mode, game } = { ...get(), ...change };
    const possibleMode = mode === 'play' && !game ? 'watch' : mode;
    set({ ...change, mode: possibleMode, playing: false, stepped: false, hinted: null });
  }

  function displacedBy(change: Change): Change {
    const { mode, board, game, draft } = get();
    return {
      mode,
      ...((change.board || change.draft) && { board, draft }),
      ...('game' in change && { game: game && { ...game, milliseconds: timePlayed(get()) } }),
    };
  }

  const holdsWork = ({ draft, game }: Change): boolean =>
    (draft !== undefined && hasEdits(draft)) || isUnderWay(game);

  /** Work done since the replacement takes the place on the shelf, and so is not lost either. */
  function bringBack(): void {
    const { shelf } = get();
    const papers = shelf.at(-1);
    if (!papers) return;
    const displaced = displacedBy(papers);
    set({ shelf: holdsWork(displaced) ? shelf.with(-1, displaced) : shelf.slice(0, -1) });
    put(papers);
  }

  function replace(change: Change, text?: Words): void {
    set({ shelf: [...get().shelf, displacedBy(change)].slice(-SHELF_LENGTH) });
    put(change);
    if (!text) return;
    const action = { label: (t: Messages) => t.shell.undo, run: bringBack };
    notify({ topic: 'replaced', tone: 'info', text, action });
  }

  /** For replacing what is easily had again, such as a link: it should not bury what lies below. */
  function passing(replacing: () => void): void {
    const { shelf } = get();
    replacing();
    set({ shelf });
  }

  return { put, replace, bringBack, passing };
}
