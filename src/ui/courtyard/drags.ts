/** What a drag on the board does while drawing, and in a game. */
import { tilesBetween } from '../../core/courtyard/draft';
import { AXES, type Tile } from '../../core/courtyard/yard';
import { isWithin, tileAt, type Frame, type Pixels } from '../../picture/courtyard/viewport';
import type { useCourtyard } from './useCourtyard';
import type { BeginDrag } from './useGestures';

type Courtyard = ReturnType<typeof useCourtyard>;

const SWIPE_PIXELS = 24;

const isOnGrid = (frame: Frame, point: Pixels) =>
  AXES.every((axis) => isWithin(frame, axis, point));

export const drawingDrag =
  ({ store, board, drawing }: Courtyard): BeginDrag =>
  (start, frame) => {
    const { tool } = store.getState().options;
    if (tool === 'pan' || !isOnGrid(frame, start)) return null;
    const { paint, end, cancel } = drawing.beginGesture(tool);
    const inSight = (tile: Tile) =>
      AXES.every((axis) => tile[axis] >= frame[axis].first && tile[axis] < frame[axis].end);
    let last = tileAt(frame, start);
    board.store.setState({ cursor: last });
    paint([last]);
    return {
      move(point) {
        const tile = tileAt(frame, point);
        paint(tilesBetween(last, tile).filter(inSight));
        last = tile;
      },
      end,
      cancel,
    };
  };

/** A tap takes a tile's colour. A swipe paints its line, or pans if the board is zoomed. */
export const playingDrag =
  ({ tryLine, takeColourOf }: Courtyard): BeginDrag =>
  (start, frame) => {
    if (!isOnGrid(frame, start)) return null;
    const tile = tileAt(frame, start);
    let last = start;
    return {
      pans: true,
      move: (point) => (last = point),
      end() {
        const [down, right] = AXES.map((axis) => Math.abs(last[axis] - start[axis]));
        const axis = right > down ? 'row' : 'column';
        if (Math.max(down, right) < SWIPE_PIXELS) takeColourOf(tile);
        else if (frame.zoom === 1) tryLine({ axis, index: tile[axis] });
      },
    };
  };
