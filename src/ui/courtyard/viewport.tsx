/** Zooming and panning the yard, by pointer, wheel, button and key. */
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type PointerEvent,
  type RefObject,
} from 'react';
import { byAxis } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import {
  frameOf,
  middleOf,
  moved,
  WHOLE_YARD,
  type Frame,
  type Gutters,
  type Pixels,
  type View,
} from '../../picture/courtyard/view';
import { Button } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';

/** A whole yard with smaller tiles than this can be zoomed. */
const SMALL_TILE = 20;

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

export interface Drag {
  /** Whether the view follows the pointer all the same. */
  readonly pans?: boolean;
  move?(point: Pixels): void;
  end?(): void;
  /** Takes back whatever the drag has done. */
  cancel?(): void;
}

/** Begins a drag, or returns null to let the pointer pan. */
export type BeginDrag = (point: Pixels, frame: Frame) => Drag | null;

const ZOOM_PER_PIXEL = 0.01;
/** One notch of a mouse's wheel reports far more than a touchpad does. */
const MAX_WHEEL_PIXELS = 30;
const PIXELS_PER_LINE = 30;

function pointIn(element: Element, event: { clientX: number; clientY: number }): Pixels {
  const { left, top } = element.getBoundingClientRect();
  return { row: event.clientY - top, column: event.clientX - left };
}

const between = (a: Pixels, b: Pixels) => byAxis((axis) => (a[axis] + b[axis]) / 2);
const apart = (a: Pixels, b: Pixels) => Math.hypot(a.row - b.row, a.column - b.column) || 1;

function useWheelZoom(element: RefObject<HTMLElement | null>, { canZoom, change }: Viewport): void {
  const zoom = useEffectEvent((target: Element, event: WheelEvent) => {
    // The wheel alone scrolls the page. A pinch on a touchpad arrives as a wheel with Ctrl held.
    if (!canZoom || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const point = pointIn(target, event);
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE);
    const factor = Math.exp(-clamp(pixels, -MAX_WHEEL_PIXELS, MAX_WHEEL_PIXELS) * ZOOM_PER_PIXEL);
    change((latest) => moved(latest, point, point, factor));
  });

  useEffect(() => {
    // React's own wheel listener is passive, and so could not keep the page from scrolling.
    const target = element.current;
    const listener = (event: WheelEvent) => target && zoom(target, event);
    target?.addEventListener('wheel', listener, { passive: false });
    return () => target?.removeEventListener('wheel', listener);
  }, [element]);
}

export function useGestures(
  element: RefObject<HTMLElement | null>,
  viewport: Viewport,
  begin?: BeginDrag,
) {
  const pointers = useRef(new Map<number, Pixels>());
  const drag = useRef<Drag | null>(null);
  useWheelZoom(element, viewport);

  function lift({ pointerId }: PointerEvent, how: 'end' | 'cancel'): void {
    if (!pointers.current.delete(pointerId)) return;
    drag.current?.[how]?.();
    drag.current = null;
  }

  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button > 1) return;
      const point = pointIn(event.currentTarget, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, point);
      // A second finger makes it a pinch, and a pinch never paints.
      drag.current?.cancel?.();
      const isAlone = pointers.current.size === 1 && event.button === 0;
      drag.current = isAlone ? (begin?.(point, viewport.frame) ?? null) : null;
    },

    onPointerMove(event: PointerEvent): void {
      const from = pointers.current.get(event.pointerId);
      if (!from) return;
      const to = pointIn(event.currentTarget, event);
      const other = [...pointers.current.values()].find((point) => point !== from);
      pointers.current.set(event.pointerId, to);
      drag.current?.move?.(to);
      if (drag.current && !drag.current.pans) return;
      if (!other) viewport.change((frame) => moved(frame, from, to));
      else {
        const factor = apart(to, other) / apart(from, other);
        viewport.change((frame) => moved(frame, between(from, other), between(to, other), factor));
      }
    },

    onPointerUp: (event: PointerEvent) => lift(event, 'end'),
    onPointerCancel: (event: PointerEvent) => lift(event, 'cancel'),
  };
}

const ZOOM_STEP = 1.6;
const PAN_PIXELS = 80;

export function ZoomButtons({ frame, change }: Viewport) {
  const words = useMessages().courtyard.zoom;
  const zoomBy = (factor: number) => () =>
    change((latest) => moved(latest, middleOf(latest), middleOf(latest), factor));
  const pan = (down: number, right: number) => () =>
    change((latest) =>
      moved(latest, { row: down * PAN_PIXELS, column: right * PAN_PIXELS }, { row: 0, column: 0 }),
    );
  const [zoomIn, zoomOut] = [zoomBy(ZOOM_STEP), zoomBy(1 / ZOOM_STEP)];
  const fit = () => change(() => WHOLE_YARD);

  useKeys({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    0: fit,
    'Shift+ArrowUp': pan(-1, 0),
    'Shift+ArrowDown': pan(1, 0),
    'Shift+ArrowLeft': pan(0, -1),
    'Shift+ArrowRight': pan(0, 1),
  });

  const closer = { text: 'never', disabled: frame.zoom >= frame.maxZoom } as const;
  const further = { ...closer, disabled: frame.zoom === 1 };
  return (
    <div className="zoom">
      <Button {...further} icon={ZoomOut} label={words.out} onClick={zoomOut} />
      <Button {...closer} icon={ZoomIn} label={words.in} onClick={zoomIn} />
      <Button {...further} icon={Maximize} label={words.fit} onClick={fit} />
    </div>
  );
}
