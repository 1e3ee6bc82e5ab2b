import type { MotionValue } from 'framer-motion';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { colourAt, paintworkOf } from '../../core/courtyard/paintwork';
import { byAxis, type Lines, type Yard } from '../../core/courtyard/yard';
import { clamp, range } from '../../core/lists';
import {
  GUTTERS,
  showing,
  showingLine,
  type Frame,
  type Gutters,
  type View,
  type YardView,
} from '../../picture/courtyard/view';
import { chordOf, type Keys } from '../controls/useKeys';
import { useMessages } from '../language';
import { YardCanvas } from './YardCanvas';
import { useTheme } from '../appContext';
import { useCourtyard } from './hooks';
import { useGestures, useViewport, ZoomButtons, type BeginDrag } from './viewport';

/** Smaller tiles are too small to touch. Lines that are pointed out are zoomed to the second size. */
export const MIN_TOUCHED_TILE = 9;
const READABLE_TILE = 24;

interface Props {
  view: YardView;
  progress?: MotionValue<number>;
  gutters?: Gutters;
  /** Without it, a finger on the board scrolls the page. */
  begin?: BeginDrag;
  /** What the keys do at the cursor. Without them the board has no cursor. */
  keys?: Keys;
  /** Lines to bring into view. */
  pointedOut?: Lines;
  /** What lies over the gutters. */
  children?(frame: Frame): ReactNode;
}

function useCursorKeys({ size, colours }: Yard): Keys {
  const { store, board } = useCourtyard();
  const step = (down: number, right: number) => () => {
    const { row, column } = board.store.getState().cursor;
    const last = size - 1;
    const cursor = { row: clamp(row + down, 0, last), column: clamp(column + right, 0, last) };
    board.store.setState({ cursor });
  };
  const nextBrush = (by: number) => () =>
    board.chooseBrush(1 + ((store.getState().options.brush - 1 + by + colours) % colours));
  const digits = range(Math.min(9, colours)).map((at) => [at + 1, () => board.chooseBrush(at + 1)]);
  return {
    ArrowUp: step(-1, 0),
    ArrowDown: step(1, 0),
    ArrowLeft: step(0, -1),
    ArrowRight: step(0, 1),
    '[': nextBrush(-1),
    ']': nextBrush(1),
    ...Object.fromEntries(digits),
  };
}

/** A view with the first of the lines in sight. It zooms only if it must, as a swipe then pans. */
function revealing({ axis, indices: [index] }: Lines, frame: Frame): View {
  if (frame.tile >= MIN_TOUCHED_TILE) return showingLine(frame, { axis, index });
  const centre = byAxis((each) => (each === axis ? (index + 0.5) / frame.size : 0));
  return { zoom: (frame.zoom * READABLE_TILE) / frame.tile, centre };
}

export function Board(props: Props) {
  const { view, progress, gutters = GUTTERS.watch, begin, keys, pointedOut, children } = props;
  const t = useMessages();
  const { yard, strokes } = view;
  const { board } = useCourtyard();
  const surface = useRef<HTMLDivElement>(null);
  const viewport = useViewport(surface, yard.size, gutters);
  const gestures = useGestures(surface, viewport, begin);
  const cursorKeys = useCursorKeys(yard);
  const cursor = useStore(board.store, (state) => state.cursor);
  const [showsCursor, setShowsCursor] = useState(false);
  const { frame } = viewport;

  const reveal = useEffectEvent((lines: Lines) =>
    viewport.change((latest) => revealing(lines, latest)),
  );
  useEffect(() => {
    if (pointedOut?.indices.length) reveal(pointedOut);
  }, [pointedOut]);

  function onKeyDown(event: KeyboardEvent): void {
    const run = keys && { ...cursorKeys, ...keys }[chordOf(event)];
    if (!run) return;
    event.preventDefault();
    setShowsCursor(true);
    run();
    viewport.change((latest) => showing(latest, board.store.getState().cursor));
  }

  const underCursor = () => colourAt(paintworkOf(yard, strokes), cursor.row, cursor.column);

  return (
    <>
      <div className="yard">
        <div
          ref={surface}
          className={begin || frame.zoom > 1 ? 'surface takes-touch' : 'surface'}
          role={keys ? 'application' : 'img'}
          aria-label={t.courtyard.yard(yard.size)}
          tabIndex={keys && 0}
          onKeyDown={onKeyDown}
          onFocus={(event) => setShowsCursor(event.target.matches(':focus-visible'))}
          onBlur={() => setShowsCursor(false)}
          onPointerDownCapture={() => setShowsCursor(false)}
          {...gestures}
        >
          <YardCanvas
            view={showsCursor ? { ...view, cursor } : view}
            theme={useTheme()}
            {...{ frame, progress }}
          />
        </div>
        {children?.(frame)}
      </div>
      {viewport.canZoom && <ZoomButtons {...viewport} />}
      <p className="unseen" aria-live="polite">
        {showsCursor && t.courtyard.tile(cursor, underCursor())}
      </p>
    </>
  );
}
