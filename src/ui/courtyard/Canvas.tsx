import { cancelFrame, frame as frameLoop } from 'framer-motion';
import { useEffect, useRef } from 'react';
import { useTheme } from '../theme';
import { drawScene } from './drawScene';
import { INKS } from './palette';
import type { Scene } from './scene';
import { swept } from './strokeAnimation';
import type { Frame } from '../../picture/courtyard/viewport';

const FONT = 'Inter, system-ui, sans-serif';

/** Draws at most once a frame, however often the scene changes or the brush moves. */
export function Canvas({ scene, frame }: { scene: Scene; frame: Frame }) {
  const element = useRef<HTMLCanvasElement>(null);
  const inks = INKS[useTheme()];

  useEffect(() => {
    function draw(): void {
      const canvas = element.current;
      const context = canvas?.getContext('2d');
      if (!canvas || !context) return;
      const density = devicePixelRatio;
      const width = Math.round(frame.canvas.column * density);
      const height = Math.round(frame.canvas.row * density);
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      drawScene({ context, frame, inks, density, font: FONT }, scene, swept.get());
    }
    frameLoop.render(draw);
    const stop = swept.on('change', () => frameLoop.render(draw));
    return () => {
      stop();
      cancelFrame(draw);
    };
  }, [scene, frame, inks]);

  return <canvas ref={element} />;
}
