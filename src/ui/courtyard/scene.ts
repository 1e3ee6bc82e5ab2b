import type { Axis, Line, Stroke, Tile, Yard } from '../../core/courtyard/yard';

/** Everything that the canvas shows, as plain data. */
export interface Scene {
  readonly yard: Yard;
  /** The strokes that lie on it in full. */
  readonly strokes: readonly Stroke[];
  /** Whether old paint is shown unfaded, as it is while drawing. */
  readonly bright?: boolean;
  /** A colour whose old tiles are picked out. */
  readonly featured?: number;
  /** The stroke that is being made or comes next, with the two tiles that make it legal. */
  readonly next?: Stroke;
  readonly isHelper?: boolean;
  /** Lines to draw attention to, and one that may not be painted. */
  readonly lit?: readonly Line[];
  readonly refused?: Line;
  /** How many tiles of the featured colour each line has. */
  readonly counts?: Readonly<Record<Axis, Int32Array>>;
  /** Whether buttons stand in place of the lines' numbers. */
  readonly hasButtons?: boolean;
  readonly cursor?: Tile;
}
