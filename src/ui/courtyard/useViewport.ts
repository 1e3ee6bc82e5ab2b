import { useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import {
  frameOf,
  WHOLE_YARD,
  type Frame,
  type Pixels,
  type View,
} from '../../picture/courtyard/viewport';

export interface Viewport {
  readonly frame: Frame;
  /** Several changes may come before the next render, so each is given the latest frame. */
  change(next: (frame: Frame) => View): void;
}

/** The view of a yard of this size in that element. A yard of another size starts out whole. */
export function useViewport(element: RefObject<HTMLElement | null>, size: number): Viewport {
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
    const frameFor = (state: typeof chosen) =>
      frameOf(state.size === size ? state.view : WHOLE_YARD, size, canvas);
    return {
      frame: frameFor(chosen),
      change: (next) => setChosen((latest) => ({ size, view: next(frameFor(latest)) })),
    };
  }, [chosen, size, canvas]);
}
