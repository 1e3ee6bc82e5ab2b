import { useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import {
  frameOf,
  WHOLE_YARD,
  type Frame,
  type Pixels,
  type View,
} from '../../picture/courtyard/viewport';

/** A whole yard with smaller tiles than this can be zoomed. */
const SMALL_TILE = 20;

export type Gutters = Parameters<typeof frameOf>[3];

export interface Viewport {
  readonly frame: Frame;
  readonly canZoom: boolean;
  /** Several changes may come before the next render, so each is given the latest frame. */
  change(next: (frame: Frame) => View): void;
}

/** The view of a yard of this size in that element. A yard of another size starts out whole. */
export function useViewport(
  element: RefObject<HTMLElement | null>,
  size: number,
  gutters: Gutters,
): Viewport {
  const [canvas, setCanvas] = useState<Pixels>({ row: 0, column: 0 });
  const [chosen, setChosen] = useState({ size, view: WHOLE_YARD });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setCanvas({ row: contentRect.height, column: contentRect.width }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  return useMemo(() => {
    const whole = frameOf(WHOLE_YARD, size, canvas, gutters);
    const canZoom = canvas.row > 0 && whole.tile < SMALL_TILE;
    const frameFor = (state: typeof chosen) =>
      canZoom && state.size === size ? frameOf(state.view, size, canvas, gutters) : whole;
    return {
      frame: frameFor(chosen),
      canZoom,
      change(next) {
        if (canZoom) setChosen((latest) => ({ size, view: next(frameFor(latest)) }));
      },
    };
  }, [chosen, size, canvas, gutters]);
}
