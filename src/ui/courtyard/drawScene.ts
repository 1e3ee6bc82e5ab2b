import { paintworkOf, witnessesOf } from '../../core/courtyard/paintwork';
import { drawGutters } from './drawGutters';
import { drawBrush, outlineLine, outlineTile, ringTile } from './drawMarks';
import { drawTiles, drawWetPaint, type Easel } from './drawTiles';
import type { Scene } from './scene';

/** Marks may reach this far past the grid's edge. */
const OVERHANG = 8;

function clipToGrid({ context, frame: { row, column } }: Easel, margin: number): void {
  context.beginPath();
  context.rect(
    column.from - margin,
    row.from - margin,
    column.to - column.from + 2 * margin,
    row.to - row.from + 2 * margin,
  );
  context.clip();
}

/** `swept` is how far the brush has come along the scene's next stroke, from 0 to 1. */
export function drawScene(easel: Easel, scene: Scene, swept: number): void {
  const { context, frame, inks, density } = easel;
  const { next, refused, cursor } = scene;
  const paintwork = paintworkOf(scene.yard, scene.strokes);
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, frame.canvas.column + 1, frame.canvas.row + 1);
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  context.save();
  clipToGrid(easel, 0);
  drawTiles(easel, scene, paintwork);
  if (next && swept > 0) drawWetPaint(easel, next, swept);
  context.restore();

  drawGutters(easel, scene);

  context.save();
  clipToGrid(easel, OVERHANG);
  for (const line of scene.lit ?? []) outlineLine(easel, line, inks.accent);
  if (refused) outlineLine(easel, refused, inks.danger, true);
  if (next) {
    outlineLine(easel, next, scene.isHelper ? inks.accent : inks.strong, scene.isHelper);
    for (const tile of witnessesOf(paintwork, next)) ringTile(easel, tile);
  }
  if (cursor) outlineTile(easel, cursor, inks.strong);
  if (next && swept > 0) drawBrush(easel, next, swept);
  context.restore();
}
