import type { SlotPath } from '../../core/wheels/effect';
import type { Letter } from '../../core/wheels/method/steps';
import type { Move, Wheel } from '../../core/wheels/moves';
import type { Paints, Wheels } from '../../core/wheels/toys';

/** What a picture of the wheels is to show. The position may have blanks. Slots are 0 to 20. */
export interface WheelsView extends Wheels {
  readonly paints: Paints;
  /** Whether pieces carry their numbers in place of their marks. */
  readonly labels?: boolean;
  /** The wheel that has the shared pieces. Without it, the left one has them. */
  readonly turning?: Wheel;
  /** The turn that comes next, as an arrow on its wheel. */
  readonly arrow?: { readonly move: Move; readonly clicks: number };
  /** Pieces that do not matter yet. */
  readonly dimmed?: readonly number[];
  /** Whether those are pale. In black and white, dark ones could not be told from violet. */
  readonly forPaper?: boolean;
  /** The place that the picked piece is bound for. */
  readonly place?: number;
  /** Arrows that show where pieces are about to go. */
  readonly paths?: readonly SlotPath[];
  /** Names of places, which stay where they are as the pieces pass. */
  readonly letters?: readonly Letter[];
  /** Pieces that are certainly wrong, and the one that is picked to be moved or swapped. */
  readonly faulty?: readonly number[];
  readonly picked?: number;
}
