/** What the hand holds: the brush's colour, the tile under the keyboard cursor, the lit evidence. */
import { create } from 'zustand';
import type { Stroke, Tile, Yard } from '../../core/courtyard/yard';
import { timelineIn } from '../workspace/state';
import { courtyardDesk } from './desk';

export type Tool = 'tile' | 'row' | 'column' | 'pan';

/** A section of "Why not fewer?". */
export type Evidence = 'againstN' | 'againstOneMore' | 'confinedTo';

interface Tools {
  readonly brush: number;
  readonly tool: Tool;
  readonly cursor: Tile;
  readonly evidence: Evidence | null;
  /** The last stroke that was tried and was not legal, with how many tiles its line had. */
  readonly refused: { readonly stroke: Stroke; readonly count: number } | null;
}

export const useTools = create<Tools>(() => ({
  brush: 1,
  tool: 'tile',
  cursor: { row: 0, column: 0 },
  evidence: null,
  refused: null,
}));

export const chooseBrush = (brush: number): void => useTools.setState({ brush, refused: null });

function fitTo({ size, colours }: Yard): void {
  const { brush, cursor } = useTools.getState();
  const row = Math.min(cursor.row, size - 1);
  const column = Math.min(cursor.column, size - 1);
  useTools.setState({
    brush: Math.min(brush, colours),
    cursor: { row, column },
    refused: null,
    evidence: null,
  });
}

courtyardDesk.use.subscribe((state, before) => {
  const [timeline, earlier] = [timelineIn(state), timelineIn(before)];
  if (timeline === earlier) return;
  if (timeline.start !== earlier.start) fitTo(timeline.start);
  else if (timeline.cursor !== earlier.cursor) {
    // The evidence is about the bare yard, so it gives way to the strokes.
    const { evidence, refused } = useTools.getState();
    if (evidence || refused) useTools.setState({ evidence: null, refused: null });
  }
});
