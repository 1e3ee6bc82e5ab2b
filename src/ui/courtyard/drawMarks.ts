/** What is drawn over the paint: outlines, rings and the brush. */
import { across, type Line, type Stroke, type Tile } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { boxOf, type Box, type Easel } from './drawTiles';
import { freshPaint } from './palette';
import { edgeOf } from '../../picture/courtyard/viewport';

/** A mark on a tiny tile is drawn at this size, so that it can still be found. */
const MIN_MARK = 7;

/** With a halo in the ground's colour, the path shows on any paint. */
function trace({ context, inks }: Easel, ink: string, width: number, dashed = false): void {
  context.strokeStyle = inks.ground;
  context.lineWidth = width + 2;
  context.stroke();
  context.setLineDash(dashed ? [3 * width, 2 * width] : []);
  context.strokeStyle = ink;
  context.lineWidth = width;
  context.stroke();
  context.setLineDash([]);
}

const penFor = ({ frame }: Easel) => clamp(frame.tile * 0.045, 1.25, 3);

function outlineBox(easel: Easel, [x, y, width, height]: Box, ink: string, dashed = false): void {
  const [across, down] = [Math.max(MIN_MARK, width), Math.max(MIN_MARK, height)];
  easel.context.beginPath();
  easel.context.roundRect(
    x - (across - width) / 2,
    y - (down - height) / 2,
    across,
    down,
    easel.frame.tile * 0.16,
  );
  trace(easel, ink, penFor(easel), dashed);
}

export const outlineLine = (easel: Easel, line: Line, ink: string, dashed = false): void =>
  outlineBox(easel, boxOf(easel, line), ink, dashed);

export function outlineTile(easel: Easel, { row, column }: Tile, ink: string): void {
  const { frame } = easel;
  const [x, y] = [edgeOf(frame, 'column', column), edgeOf(frame, 'row', row)];
  outlineBox(easel, [x, y, frame.tile, frame.tile], ink);
}

export function ringTile(easel: Easel, { row, column }: Tile): void {
  const { context, frame, inks } = easel;
  const [x, y] = [edgeOf(frame, 'column', column + 0.5), edgeOf(frame, 'row', row + 0.5)];
  context.beginPath();
  context.arc(x, y, Math.max(MIN_MARK, frame.tile * 0.34), 0, 2 * Math.PI);
  trace(easel, inks.strong, Math.max(2, penFor(easel)));
}

/** A paint roller, `share` of the way along its line. */
export function drawBrush(easel: Easel, stroke: Stroke, share: number): void {
  const { context, frame, inks } = easel;
  const along = edgeOf(frame, across(stroke.axis), frame.size * share);
  const side = edgeOf(frame, stroke.axis, stroke.index + 0.5);
  const scale = Math.max(18, frame.tile) / 100;
  context.save();
  // Drawn for a row; a column's is its reflection in the diagonal.
  if (stroke.axis === 'row') context.transform(scale, 0, 0, scale, along, side);
  else context.transform(0, scale, scale, 0, side, along);
  context.globalAlpha = clamp(8 * Math.min(share, 1 - share), 0, 1);
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = inks.strong;
  context.lineWidth = 5;
  context.stroke(new Path2D('M0 -54v-7h30V0h18'));
  context.lineWidth = 14;
  context.stroke(new Path2D('M52 0h36'));
  context.beginPath();
  context.roundRect(-15, -54, 30, 108, 10);
  context.fillStyle = freshPaint(stroke.colour).css;
  context.fill();
  context.lineWidth = 5;
  context.stroke();
  context.fillStyle = '#ffffff70';
  context.fillRect(-6, -42, 6, 84);
  context.restore();
}
