import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { colourAt, paintworkOf } from '../../core/courtyard/paintwork';
import type { Line, Yard } from '../../core/courtyard/yard';
import { clamp, range } from '../../core/lists';
import { chooseBrush, useTools } from '../../store/courtyard/tools';
import { chordOf, type Keys } from '../controls/useKeys';
import { useMessages } from '../language';
import { Canvas } from './Canvas';
import { LineButtons, MIN_BUTTON_TILE } from './LineButtons';
import type { Scene } from './scene';
import { useGestures, type BeginDrag } from './useGestures';
import { useViewport } from './useViewport';
import { showing, showingLine } from '../../picture/courtyard/viewport';
import { ZoomButtons } from './ZoomButtons';

interface Props {
  scene: Scene;
  caption: ReactNode;
  begin?: BeginDrag;
  /** What the keys do at the cursor. Without them the board has no cursor. */
  keys?: Keys;
  /** Whether a finger must be free to move in every direction, and so cannot scroll the page. */
  takesTouch?: boolean;
  /** Whether each line has a button that paints it. */
  playable?: boolean;
}

function cursorKeys({ size, colours }: Yard): Keys {
  const step = (down: number, right: number) => () => {
    const { row, column } = useTools.getState().cursor;
    const last = size - 1;
    const cursor = { row: clamp(row + down, 0, last), column: clamp(column + right, 0, last) };
    useTools.setState({ cursor });
  };
  const nextBrush = (by: number) => () =>
    chooseBrush(1 + ((useTools.getState().brush - 1 + by + colours) % colours));
  const digits = range(Math.min(9, colours)).map((index) => [
    `Digit${index + 1}`,
    () => chooseBrush(index + 1),
  ]);
  return {
    ArrowUp: step(-1, 0),
    ArrowDown: step(1, 0),
    ArrowLeft: step(0, -1),
    ArrowRight: step(0, 1),
    BracketLeft: nextBrush(-1),
    BracketRight: nextBrush(1),
    ...Object.fromEntries(digits),
  };
}

export function Board({ scene, caption, begin, keys, takesTouch, playable }: Props) {
  const t = useMessages();
  const { yard, strokes, counts } = scene;
  const surface = useRef<HTMLDivElement>(null);
  const viewport = useViewport(surface, yard.size);
  const gestures = useGestures(surface, viewport, begin);
  const cursor = useTools((tools) => tools.cursor);
  const [showsCursor, setShowsCursor] = useState(false);
  const { frame } = viewport;
  const hasButtons = playable && frame.tile >= MIN_BUTTON_TILE;

  // A hint is of no use out of sight. In a plan, following each stroke would fight the user's pan.
  const hinted = playable ? scene.next : undefined;
  const reveal = useEffectEvent((line: Line) =>
    viewport.change((latest) => showingLine(latest, line)),
  );
  useEffect(() => {
    if (hinted) reveal(hinted);
  }, [hinted]);

  function onKeyDown(event: KeyboardEvent): void {
    const run = keys && { ...cursorKeys(yard), ...keys }[chordOf(event)];
    if (!run) return;
    event.preventDefault();
    setShowsCursor(true);
    run();
    viewport.change((latest) => showing(latest, useTools.getState().cursor));
  }

  const underCursor = () => colourAt(paintworkOf(yard, strokes), cursor.row, cursor.column);

  return (
    <div className="board">
      <div className="yard">
        <div
          ref={surface}
          className={takesTouch || frame.zoom > 1 ? 'surface takes-touch' : 'surface'}
          role={keys ? 'application' : 'img'}
          aria-label={t.courtyard.yard(yard.size)}
          tabIndex={keys && 0}
          onKeyDown={onKeyDown}
          onFocus={(event) => setShowsCursor(event.target.matches(':focus-visible'))}
          onBlur={() => setShowsCursor(false)}
          onPointerDownCapture={() => setShowsCursor(false)}
          {...gestures}
        >
          <Canvas
            frame={frame}
            scene={{ ...scene, hasButtons, cursor: showsCursor ? cursor : undefined }}
          />
        </div>
        {hasButtons && counts && <LineButtons frame={frame} counts={counts} hint={scene.next} />}
      </div>
      <div className="board-foot">
        <div className="caption" aria-live="polite">
          {caption}
        </div>
        <ZoomButtons {...viewport} />
      </div>
      <p className="unseen" aria-live="polite">
        {showsCursor && t.courtyard.tile(cursor, underCursor())}
      </p>
    </div>
  );
}
