/** Watch's timeline. A move off the solution is a detour, from which stepping back returns. */
import { dequal } from 'dequal';
import type { PuzzleTypes, TimelineOf } from '../model/definition';
import { newHeader } from '../model/records';
import { ownDocuments, type Context, type TimelineWriter } from './state';

/** Fewer moves than this off the solution are a slip of the hand, and make no document. */
const MIN_SAVED_MOVES = 3;

const beginsWith = (moves: readonly unknown[], first: readonly unknown[]): boolean =>
  dequal(moves.slice(0, first.length), first);

export function createWatchWriter<T extends PuzzleTypes>(context: Context<T>): TimelineWriter<T> {
  const { definition, store, documents } = context;

  /** Saved moves are only ever extended, so that taking another way loses none of them. */
  function saveMoves(timeline: TimelineOf<T>): void {
    const others = ownDocuments(context)
      .filter((document) => document.kind === 'moves')
      .filter((other) => dequal(other.timeline.start, timeline.start));
    if (others.some((other) => beginsWith(other.timeline.moves, timeline.moves))) return;
    const shorter = others.find((other) => beginsWith(timeline.moves, other.timeline.moves));
    documents.save({ ...(shorter ?? newHeader(definition.name)), kind: 'moves', timeline });
  }

  function seek(next: TimelineOf<T>, stepped: boolean): void {
    const { detour } = store.getState();
    if (!detour || next.cursor > detour.from) store.setState({ watched: next, stepped });
    else store.setState({ watched: { ...next, moves: detour.moves }, detour: null, stepped });
  }

  return {
    seek,
    reusesNextMove: () => true,
    branch(next, stepped, author) {
      const { watched, detour: earlier } = store.getState();
      const detour = earlier ?? { from: watched.cursor, moves: watched.moves };
      const [stray, second, ...more] = next.moves.slice(detour.from);
      const turnsBack =
        next.cursor === detour.from + 2 &&
        more.length === 0 &&
        dequal(second, definition.inverseOf?.(stray));
      if (turnsBack) return seek({ ...next, cursor: detour.from }, stepped);
      store.setState({ watched: next, detour, stepped });
      if (author === 'player' && next.moves.length - detour.from >= MIN_SAVED_MOVES)
        saveMoves(next);
    },
  };
}
