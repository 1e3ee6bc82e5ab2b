import type { StoreApi } from 'zustand';
import type { Messages } from '../messages/catalogue';
import { isUnderWay } from './game/game';
import { dismiss, notify, type Message } from './app/notices';
import { timePlayed, type DeskState, type Papers } from './workspace/state';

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

  /** Work that this displaces goes to the far end of the shelf, so that each thing has its turn. */
  function restore(papers: Change | undefined): void {
    if (!papers) return;
    const displaced = displacedBy(papers);
    const others = get().shelf.filter((each) => each !== papers);
    set({ shelf: holdsWork(displaced) ? [displaced, ...others] : others });
    put(papers);
  }

  /** A function that brings back what is now on top of the shelf, wherever it is by then. */
  function wayBack(): () => void {
    const papers = get().shelf.at(-1);
    return () => restore(papers);
  }

  /** Shelves what a change like this would displace. */
  function shelve(change: Change): void {
    set({ shelf: [...get().shelf, displacedBy(change)].slice(-SHELF_LENGTH) });
  }

  function offerUndo(text: Message): void {
    const action = { label: (t: Messages) => t.shell.undo, run: wayBack() };
    notify({ topic: 'replaced', tone: 'info', text, action });
  }

  function replace(change: Change, text?: Message): void {
    shelve(change);
    put(change);
    if (text) offerUndo(text);
  }

  /** Keeps the game as it stands, though it stays on the desk too. */
  function keepGame(text: Message): void {
    shelve({ game: null });
    offerUndo(text);
  }

  /** For replacing what is easily had again, such as a link: it should not bury what lies below. */
  function passing(replacing: () => void): void {
    const { shelf } = get();
    replacing();
    set({ shelf });
  }

  return { put, replace, keepGame, wayBack, passing, bringBack: () => wayBack()() };
}
