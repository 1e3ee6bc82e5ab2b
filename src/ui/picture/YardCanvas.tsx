import type { MotionValue } from 'framer-motion';
import { useLayoutEffect, useMemo, useRef, type Ref } from 'react';
import { across, type Stroke } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { toCanvas } from '../../picture/canvas';
import { pointOn } from '../../picture/courtyard/boxes';
import { rollerPoint, rollerScene } from '../../picture/courtyard/marks';
import { freshLayer, oldLayer, strokeLayer } from '../../picture/courtyard/scene';
import type { YardView } from '../../picture/courtyard/view';
import { edgeOf, type Frame } from '../../picture/courtyard/viewport';
import type { Scene } from '../../picture/scene';
import type { Theme } from '../../picture/theme';
import { useFollow } from './useFollow';
import './picture.css';

/** The most cells along a side. A screen shows no more of a larger yard. */
const DETAIL = 800;

/** The roller fades in and out over this share of its way. */
const FADE = 0.1;

function Layer({ scene, ref }: { scene: Scene; ref?: Ref<HTMLDivElement> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // A canvas that is drawn on directly may be copied again for every frame; a bitmap is not.
    const context = canvas.current?.getContext('bitmaprenderer');
    if (!context) return;
    const drawn = toCanvas(scene, devicePixelRatio).canvas;
    const { width, height } = drawn;
    Object.assign(context.canvas, { width, height });
    context.transferFromImageBitmap(drawn.transferToImageBitmap());
  }, [scene]);
  const { x, y, width, height } = scene.box;
  return (
    <div ref={ref} className="yard-layer" style={{ left: x, top: y, width, height }}>
      <canvas ref={canvas} />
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
  const tool = useMemo(() => rollerScene(stroke, frame, theme), [stroke, frame, theme]);

  useFollow(progress, (share) => {
    const canvas = paint.current?.querySelector('canvas');
    if (!paint.current || !canvas || !roller.current) return;
    const way = across(stroke.axis);
    const { to } = frame[way];
    // The layer slides back and its canvas slides forward as much, which hides the unpainted end.
    const unpainted = Math.max(0, Math.ceil(to - edgeOf(frame, way, frame.size * share)));
    paint.current.style.transform = translation(pointOn(way, -unpainted, 0));
    canvas.style.transform = translation(pointOn(way, unpainted, 0));
    paint.current.style.opacity = share > 0 ? '1' : '0';
    roller.current.style.transform = translation(rollerPoint(stroke, frame, share));
    roller.current.style.opacity = String(clamp(Math.min(share, 1 - share) / FADE, 0, 1));
  });

  return (
    <div className="yard-stroke">
      <Layer ref={paint} scene={paintScene} />
      <Layer ref={roller} scene={tool} />
    </div>
  );
}

export function YardCanvas({ view, frame, theme, progress }: Props) {
  const { yard, bright, featured, next } = view;
  const old = useMemo(
    () => oldLayer({ yard, bright, featured }, frame, theme, DETAIL),
    [yard, bright, featured, frame, theme],
  );
  const fresh = useMemo(() => freshLayer(view, frame, theme), [view, frame, theme]);
  return (
    <div className="yard-canvas" style={{ width: old.box.width, height: old.box.height }}>
      <Layer scene={old} />
      <Layer scene={fresh} />
      {next && progress && <WetStroke stroke={next} {...{ frame, theme, progress }} />}
    </div>
  );
}
