import type { Axis, Line, Stroke, Tile, Yard } from '../../core/courtyard/yard';

/** What a picture of a yard is to show. */
export interface YardView {
  readonly yard: Yard;
  /** The strokes that lie on it in full. */
  readonly strokes: readonly Stroke[];
  /** Whether old paint is shown unfaded, as it is while drawing. */
  readonly bright?: boolean;
  /** A colour whose old tiles stand out, while the others recede. */
  readonly featured?: number;
  /** The stroke that is being made or comes next, with the two tiles that make it legal. */
  readonly next?: Stroke;
  /** A whole plan, whose order is numbered along the right and bottom edges. */
  readonly order?: readonly Stroke[];
  /** Lines to draw attention to, and one that may not be painted. */
  readonly lit?: readonly Line[];
  readonly refused?: Line;
  /** How many tiles of the featured colour each line has. It takes the place of `order`. */
  readonly counts?: Readonly<Record<Axis, Int32Array>>;
  /** Whether the lines' numbers are left out, as where buttons stand in their place. */
  readonly unnumbered?: boolean;
  readonly cursor?: Tile;
}
