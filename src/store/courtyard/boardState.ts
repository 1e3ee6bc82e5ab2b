/** What the board shows besides paint, none of which is saved. */
import { createStore } from 'zustand/vanilla';
import type { Stroke, Tile, Yard } from '../../core/courtyard/yard';
import { follow, subscribe } from '../subscribe';
import { timelineIn } from '../controller/state';
import type { Workspace } from '../controller/workspace';
import type { CourtyardTypes } from './types';

/** A section of "Why not fewer?". */
export type Evidence = 'againstN' | 'againstOneMore' | 'confinedTo';

interface State {
  /** The tile under the keyboard's cursor. */
  readonly cursor: Tile;
  readonly evidence: Evidence | null;
  /** The last stroke that was tried and not made, with how many such tiles its line had. */
  readonly refused: { readonly stroke: Stroke; readonly count: number } | null;
  /** The yard with the paint of a drag that has not ended yet. */
  readonly preview: Yard | null;
}

export function createBoardState({ store: workspace, setOptions }: Workspace<CourtyardTypes>) {
  const store = createStore<State>(() => ({
    cursor: { row: 0, column: 0 },
    evidence: null,
    refused: null,
    preview: null,
  }));

  function fitCursor({ size }: Yard): void {
    const { row, column } = store.getState().cursor;
    const cursor = { row: Math.min(row, size - 1), column: Math.min(column, size - 1) };
    store.setState({ cursor });
  }

  /** A tile of a colour that the yard lacks would make its document unreadable. */
  function fitBrush(): void {
    const { colours } = timelineIn(workspace.getState()).start;
    if (workspace.getState().options.brush > colours) setOptions({ brush: colours });
  }

  return {
    store,

    chooseBrush(brush: number): void {
      store.setState({ refused: null });
      setOptions({ brush });
    },

    start(signal: AbortSignal): void {
      follow([workspace], signal, fitBrush);
      subscribe(workspace, signal, (state, before) => {
        const [timeline, earlier] = [timelineIn(state), timelineIn(before)];
        if (timeline.start !== earlier.start) fitCursor(timeline.start);
        else if (timeline.cursor === earlier.cursor && state.mode === before.mode) return;
        const { evidence, refused } = store.getState();
        if (evidence || refused) store.setState({ evidence: null, refused: null });
      });
    },
  };
}

export type BoardState = ReturnType<typeof createBoardState>;
