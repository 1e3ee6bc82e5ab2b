/** What a drag on the board does while drawing, and in a game. */
import { tilesBetween } from '../../core/courtyard/draft';
import { colourAt } from '../../core/courtyard/paintwork';
import { across, AXES, type Tile } from '../../core/courtyard/yard';
import { courtyardDesk, paintworkOn } from '../../store/courtyard/desk';
import { beginGesture } from '../../store/courtyard/drawing';
import { tryLine } from '../../store/courtyard/playing';
import { chooseBrush, useTools } from '../../store/courtyard/tools';
import type { BeginDrag } from './useGestures';
import {
  GUTTER,
  isWithin,
  tileAt,
  type Frame,
  type Pixels,
} from '../../picture/courtyard/viewport';

const SWIPE_PIXELS = 24;

const isOnGrid = (frame: Frame, point: Pixels) =>
  AXES.every((axis) => isWithin(frame, axis, point));

export const beginDrawing: BeginDrag = (start, frame) => {
  const { tool } = useTools.getState();
  if (tool === 'pan' || !isOnGrid(frame, start)) return null;
  const gesture = beginGesture(tool);
  const inSight = (tile: Tile) =>
    AXES.every((axis) => tile[axis] >= frame[axis].first && tile[axis] < frame[axis].end);
  let last = tileAt(frame, start);
  useTools.setState({ cursor: last });
  gesture.paint([last]);
  return {
    move(point) {
      const tile = tileAt(frame, point);
      gesture.paint(tilesBetween(last, tile).filter(inSight));
      last = tile;
    },
    cancel: gesture.cancel,
  };
};

export function takeColourOf({ row, column }: Tile): void {
  chooseBrush(colourAt(paintworkOn(courtyardDesk.timeline()), row, column));
}

/** A tap takes a tile's colour. A swipe paints its line, or pans if the board is zoomed. */
export const beginPlaying: BeginDrag = (start, frame) => {
  const tile = tileAt(frame, start);
  const numbered = AXES.find((axis) => {
    const beforeGrid = frame[across(axis)].from - start[across(axis)];
    return isWithin(frame, axis, start) && beforeGrid > 0 && beforeGrid <= GUTTER;
  });
  if (numbered) return { end: () => tryLine({ axis: numbered, index: tile[numbered] }) };
  if (!isOnGrid(frame, start)) return null;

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
