import { isReal } from '../../core/wheels/faults';
import { applyMoves, type Move } from '../../core/wheels/moves';
import { isSolved, type Position } from '../../core/wheels/position';
import { createDesk } from '../workspace/workspace';
import type { Papers } from '../workspace/state';
import type { Message } from '../app/notices';
import { solver } from '../app/worker';
import { madeMoves, timelineOf, type Timeline } from '../workspace/timeline';
import { cancelDeal } from './dealing';
import { EXAMPLES } from './examples';

/** The editor's history: each of its moves is a whole position, real or not. */
export type Edits = Timeline<Position, Position>;
export type WheelsPapers = Papers<Position, Move, Edits>;

export const wheelsDesk = createDesk<Position, Move, Edits>(
  {
    puzzle: 'wheels',
    sameMove: Object.is,
    isFinished: (start, moves) => isSolved(applyMoves(start, moves)),
    hasEdits: ({ cursor }) => cursor > 0,
    pace: () => 620,
  },
  {
    mode: 'watch',
    board: timelineOf(EXAMPLES.contest),
    game: null,
    draft: timelineOf(EXAMPLES.contest),
  },
);

export const positionOn = (timeline: Timeline<Position, Move>): Position =>
  applyMoves(timeline.start, madeMoves(timeline));

export const editedPosition = (edits: Edits): Position => madeMoves(edits).at(-1) ?? edits.start;

/** A position that is not real goes to the editor, which marks its faults; the board stays. */
export function openPosition(
  position: Position,
  moves: readonly Move[] = [],
  text?: Message,
): void {
  // Whatever was asked for earlier must not arrive over this.
  solver.cancel('read');
  cancelDeal();
  const draft: Edits = timelineOf(position);
  if (!isReal(position)) return wheelsDesk.replace({ mode: 'edit', draft }, text);
  wheelsDesk.replace({ mode: 'watch', board: timelineOf(position, moves), draft }, text);
}
