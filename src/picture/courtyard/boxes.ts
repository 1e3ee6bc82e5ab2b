/** Where tiles and lines lie in a frame. */
import { across, type Axis, type Line, type Tile } from '../../core/courtyard/yard';
import type { Box } from '../scene';
import { edgeOf, type Frame } from './viewport';

/** `along` is measured the way that tells this axis's lines apart, and `aside` the other way. */
export const pointOn = (axis: Axis, along: number, aside: number): [x: number, y: number] =>
  axis === 'row' ? [aside, along] : [along, aside];

export function boxOn(axis: Axis, along: number, breadth: number, aside: number, length: number) {
  const [x, y] = pointOn(axis, along, aside);
  const [width, height] = pointOn(axis, breadth, length);
  return { x, y, width, height };
}

export const canvasBox = ({ canvas }: Frame): Box => boxOn('row', 0, canvas.row, 0, canvas.column);

/** The part of the canvas that shows tiles. */
export const gridBox = ({ row, column }: Frame): Box =>
  boxOn('row', row.from, row.to - row.from, column.from, column.to - column.from);

export const tileBox = (frame: Frame, { row, column }: Tile): Box =>
  boxOn('row', edgeOf(frame, 'row', row), frame.tile, edgeOf(frame, 'column', column), frame.tile);

/** `count` lines side by side, from this one. */
export function lineBox(frame: Frame, { axis, index }: Line, count = 1): Box {
  const { size, tile } = frame;
  const { origin } = frame[across(axis)];
  return boxOn(axis, edgeOf(frame, axis, index), count * tile, origin, size * tile);
}

/** The box, made at least this wide and high about its middle. */
export function atLeast(box: Box, least: number): Box {
  const [width, height] = [Math.max(least, box.width), Math.max(least, box.height)];
  return {
    x: box.x - (width - box.width) / 2,
    y: box.y - (height - box.height) / 2,
    width,
    height,
  };
}

export const isInSight = (frame: Frame, { axis, index }: Line): boolean => {
  const middle = edgeOf(frame, axis, index + 0.5);
  return middle >= frame[axis].from && middle <= frame[axis].to;
};
