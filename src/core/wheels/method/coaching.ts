/** What the coach says, as plain data. Slots are 0 to 20, on the board as it stands now. */
import type { Move } from '../moves';
import type { Step } from './stages';

export interface SlotPath {
  readonly from: number;
  readonly to: number;
  /** If one turn takes the piece there, the move that it repeats. */
  readonly by?: Move;
}

export type Phase = 'by-eye' | 'set-up' | 'trick' | 'undo' | 'done';

/** One turn of the taught rule: it takes `what` from one slot to another. */
export interface AimedTurn extends SlotPath {
  /** `home` is the piece that lay in the home, and `row` the last of the triangles gathered so far. */
  readonly what: 'piece' | 'home' | 'row';
  readonly moves: readonly Move[];
}

export interface Coaching {
  /** The index of the stage reached, which is `stages` once all are done. */
  readonly stage: number;
  readonly stages: number;
  /** How many pieces earlier steps have placed, which tells one step from the next. */
  readonly placed: number;
  readonly phase: Phase;
  /** Whether the last move was a mistake. Nothing done by eye is one, nor is taking a move back. */
  readonly slip: boolean;
  /** The slots whose pieces do not matter yet. */
  readonly dimmed: readonly number[];

  /** The first hint: the kind of piece, where it lies, and where its home is. A set-up moves both. */
  readonly piece: number | null;
  readonly target: SlotPath | null;
  /** The slot that the piece has in the goal. */
  readonly home: number | null;

  /** The second hint: where the set-up must bring the piece and its home, and what the trick moves. */
  readonly places: SlotPath | null;
  readonly paths: readonly SlotPath[];
  /** The turns still to make before the trick. Empty in a set-up that is not the taught rule's. */
  readonly turns: readonly AimedTurn[];

  /** The third hint: `back` returns to the step after a slip, and `left` is the rest of the step. */
  readonly back: readonly Move[];
  readonly left: Step;
  /** The first of all those moves; null when done. */
  readonly next: Move | null;
  /** The whole step, with the part that has been made. */
  readonly step: Step;
}
