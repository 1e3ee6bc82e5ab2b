import { useLayoutEffect, useRef } from 'react';
import { AXES, byAxis, type Axis, type Yard } from '../../core/courtyard/yard';
import { drawScene } from '../../picture/canvas';
import { canvasBox } from '../../picture/courtyard/boxes';
import { oldLayer } from '../../picture/courtyard/scene';
import { edgeOf, type Frame } from '../../picture/courtyard/viewport';
import type { Theme } from '../../picture/theme';

/** The most cells along a side. A screen shows no more of a larger yard. */
export const DETAIL = 800;

type Lines = Record<Axis, { first: number; end: number }>;

/** The lines in sight round the tiles that differ, or null if none does. */
function changedLines(before: Yard, { size, tiles }: Yard, frame: Frame): Lines | null {
  const { row: rows, column: columns } = byAxis(() => ({ first: size, end: 0 }));
  for (let row = frame.row.first; row < frame.row.end; row++) {
    for (let column = frame.column.first; column < frame.column.end; column++) {
      if (tiles[row * size + column] === before.tiles[row * size + column]) continue;
      rows.first = Math.min(rows.first, row);
      rows.end = row + 1;
      columns.first = Math.min(columns.first, column);
      columns.end = Math.max(columns.end, column + 1);
    }
  }
  return rows.end > 0 ? { row: rows, column: columns } : null;
}

/** Erases where the lines cross and confines drawing there, in whole pixels so that no seam shows. */
function eraseAndClip(
  context: CanvasRenderingContext2D,
  frame: Frame,
  lines: Lines,
  scale: number,
) {
  const from = byAxis((axis) => Math.floor(scale * edgeOf(frame, axis, lines[axis].first)));
  const to = byAxis((axis) => Math.ceil(scale * edgeOf(frame, axis, lines[axis].end)));
  const area = [from.column, from.row, to.column - from.column, to.row - from.row] as const;
  context.clearRect(...area);
  context.beginPath();
  context.rect(...area);
  context.clip();
}

/** The frame with only these lines in sight, and `margin` more on each side. */
const narrowed = (frame: Frame, lines: Lines, margin: number): Frame => ({
  ...frame,
  ...byAxis((axis) => ({
    ...frame[axis],
    first: Math.max(frame[axis].first, lines[axis].first - margin),
    end: Math.min(frame[axis].end, lines[axis].end + margin),
  })),
});

interface Props {
  yard: Yard;
  frame: Frame;
  theme: Theme;
}

/** Whether a part can be drawn alone. Where tiles are sampled, a part would sample other ones. */
const isPatchable = (before: Props, { frame, theme }: Props): boolean =>
  before.frame === frame &&
  before.theme === theme &&
  AXES.every((axis) => frame[axis].end - frame[axis].first <= DETAIL);

/** A yard that someone is drawing. Only the tiles that change are drawn again. */
export function EditedYardCanvas({ yard, frame, theme }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<(Props & { scale: number }) | null>(null);
  const { width, height } = canvasBox(frame);
  const scale = devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const [before, now] = [drawn.current, (drawn.current = { yard, frame, theme, scale })];
    let shown = frame;
    if (before?.scale === scale && isPatchable(before, now)) {
      const changed = changedLines(before.yard, yard, frame);
      if (!changed) return;
      context.save();
      eraseAndClip(context, frame, changed, scale);
      // The erasing reaches up to a pixel into the neighbours.
      shown = narrowed(frame, changed, Math.ceil(1 / (scale * frame.tile)));
    } else {
      context.save();
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    }
    drawScene(context, oldLayer({ yard, bright: true }, shown, theme, DETAIL), scale);
    context.restore();
  }, [yard, frame, theme, scale]);

  return (
    <div className="yard-layer" style={{ width, height }}>
      <canvas ref={canvas} width={Math.ceil(width * scale)} height={Math.ceil(height * scale)} />
    </div>
  );
}
