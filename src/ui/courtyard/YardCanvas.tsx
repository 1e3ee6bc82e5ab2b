import { dequal } from 'dequal';
import type { MotionValue } from 'framer-motion';
import { memo, useLayoutEffect, useMemo, useRef, type Ref } from 'react';
import { across, type Stroke } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { toCanvas } from '../../picture/canvas';
import { pointOn } from '../../picture/courtyard/boxes';
import { rollerPoint, rollerScene } from '../../picture/courtyard/marks';
import { freshLayer, oldLayer, strokeLayer } from '../../picture/courtyard/scene';
import { isNumbered } from '../../picture/courtyard/tiles';
import type { YardView } from '../../picture/courtyard/view';
import { edgeOf, type Frame } from '../../picture/courtyard/viewport';
import type { Scene } from '../../picture/scene';
import type { Theme } from '../../picture/theme';
import { DETAIL, EditedYardCanvas } from './EditedYardCanvas';
import { Picture } from '../picture/Picture';
import { useMotionValueEffect } from '../picture/useMotionValueEffect';
import '../picture/picture.css';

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
      <Layer ref={paint} scene={paintScene} isDense={isNumbered(frame)} />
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
      <Layer scene={fresh} isDense={isNumbered(frame)} />
      {next && progress && <WetStroke stroke={next} {...{ frame, theme, progress }} />}
    </div>
  );
}
