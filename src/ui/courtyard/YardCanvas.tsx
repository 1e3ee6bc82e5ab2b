/** Puts the yard's layers on the page, and redraws only those that change. */
import { dequal } from 'dequal';
import type { MotionValue } from 'framer-motion';
import { memo, useLayoutEffect, useMemo, useRef, type Ref } from 'react';
import { across, AXES, byAxis, type Axis, type Stroke, type Yard } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { drawScene, toCanvas } from '../../picture/canvas';
import { rollerPoint, rollerScene } from '../../picture/courtyard/marks';
import { freshLayer, oldLayer, strokeLayer } from '../../picture/courtyard/scene';
import { isShaped } from '../../picture/courtyard/tiles';
import {
  canvasBox,
  edgeOf,
  pointOn,
  type Frame,
  type YardView,
} from '../../picture/courtyard/view';
import type { Scene } from '../../picture/scene';
import type { Theme } from '../../picture/colour';
import { Picture } from '../picture/Picture';
import { useMotionValueEffect } from '../animatedNumber';

/** The most cells along a side. A screen shows no more of a larger yard. */
const DETAIL = 800;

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

interface EditedYardCanvasProps {
  yard: Yard;
  frame: Frame;
  theme: Theme;
}

/** Whether a part can be drawn alone. Where tiles are sampled, a part would sample other ones. */
const isPatchable = (
  before: EditedYardCanvasProps,
  { frame, theme }: EditedYardCanvasProps,
): boolean =>
  before.frame === frame &&
  before.theme === theme &&
  AXES.every((axis) => frame[axis].end - frame[axis].first <= DETAIL);

/** A yard that someone is drawing. Only the tiles that change are drawn again. */
function EditedYardCanvas({ yard, frame, theme }: EditedYardCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<(EditedYardCanvasProps & { scale: number }) | null>(null);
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

/** The roller fades in and out over this share of its way. */
const FADE = 0.1;

/** The page renders more often than a layer's shapes change, and comparing costs less than drawing. */
const Bitmap = memo(({ scene }: { scene: Scene }) => {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // A canvas that is drawn on directly may be copied again for every frame; a bitmap is not.
    const context = canvas.current?.getContext('bitmaprenderer');
    context?.transferFromImageBitmap(
      toCanvas(scene, devicePixelRatio).canvas.transferToImageBitmap(),
    );
  }, [scene]);
  return <canvas ref={canvas} />;
}, dequal);

interface LayerProps {
  scene: Scene;
  /** Many shapes are cheaper as a bitmap. A few are cheaper as SVG, which repaints only what changes. */
  isDense: boolean;
  ref?: Ref<HTMLDivElement>;
}

function Layer({ scene, isDense, ref }: LayerProps) {
  const { x, y, width, height } = scene.box;
  return (
    <div ref={ref} className="yard-layer" style={{ left: x, top: y, width, height }}>
      <div>{isDense ? <Bitmap scene={scene} /> : <Picture scene={scene} />}</div>
    </div>
  );
}

interface Props {
  view: YardView;
  frame: Frame;
  theme: Theme;
  /** How far the roller has come along `view.next`, from 0 to 1. */
  progress?: MotionValue<number>;
}

const translation = (point: number[]) => `translate(${point[0]}px, ${point[1]}px)`;

/** The stroke and the roller are each drawn once, and then only moved. */
function WetStroke({ stroke, frame, theme, progress }: Omit<Props, 'view'> & { stroke: Stroke }) {
  const paint = useRef<HTMLDivElement>(null);
  const roller = useRef<HTMLDivElement>(null);
  const paintScene = useMemo(() => strokeLayer(stroke, frame), [stroke, frame]);
  const { axis, colour } = stroke;
  const tool = useMemo(
    () => rollerScene({ axis, colour }, frame, theme),
    [axis, colour, frame, theme],
  );

  useMotionValueEffect(progress, (share) => {
    const content = paint.current?.querySelector('div');
    if (!paint.current || !content || !roller.current) return;
    const way = across(axis);
    const { to } = frame[way];
    // The layer slides back and its content slides forward as much, which hides the unpainted end.
    const unpainted = Math.max(0, Math.ceil(to - edgeOf(frame, way, frame.size * share)));
    paint.current.style.transform = translation(pointOn(way, -unpainted, 0));
    content.style.transform = translation(pointOn(way, unpainted, 0));
    paint.current.style.opacity = share > 0 ? '1' : '0';
    roller.current.style.transform = translation(rollerPoint(stroke, frame, share));
    roller.current.style.opacity = String(clamp(Math.min(share, 1 - share) / FADE, 0, 1));
  });

  return (
    <div className="yard-stroke">
      <Layer ref={paint} scene={paintScene} isDense={isShaped(frame)} />
      <Layer ref={roller} scene={tool} isDense={false} />
    </div>
  );
}

export function YardCanvas({ view, frame, theme, progress }: Props) {
  const { yard, bright, featured, next } = view;
  const old = useMemo(
    () => (bright ? null : oldLayer({ yard, featured }, frame, theme, DETAIL)),
    [yard, bright, featured, frame, theme],
  );
  const fresh = useMemo(() => freshLayer(view, frame, theme), [view, frame, theme]);
  return (
    <div className="yard-canvas" style={{ width: fresh.box.width, height: fresh.box.height }}>
      {old ? <Layer scene={old} isDense /> : <EditedYardCanvas {...{ yard, frame, theme }} />}
      <Layer scene={fresh} isDense={isShaped(frame)} />
      {next && progress && <WetStroke stroke={next} {...{ frame, theme, progress }} />}
    </div>
  );
}
