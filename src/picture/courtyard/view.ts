/** What a picture of a yard shows, which part is in view, and where that puts each tile. */
import {
  across,
  AXES,
  byAxis,
  type Axis,
  type Line,
  type Lines,
  type Stroke,
  type Tile,
  type Yard,
} from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import type { Box } from '../scene';

/** What a picture of a yard is to show. */
export interface YardView {
  readonly yard: Yard;
  /** The strokes that lie on it in full. */
  readonly strokes: readonly Stroke[];
  /** Whether old tiles are shown at full size, as they are while drawing. */
  readonly bright?: boolean;
  /** A colour whose old tiles stand out, and are counted by dots beside each line. */
  readonly featured?: number;
  /** The stroke that is being made or comes next, with the two tiles that make it legal. */
  readonly next?: Stroke;
  /** Lines to outline: those that help, and those at fault. */
  readonly lit?: readonly Lines[];
  readonly faults?: readonly Lines[];
  /** Lines whose dots are pointed out: those that `next` adds to, and those that have too few. */
  readonly helped?: readonly Lines[];
  readonly short?: readonly Lines[];
  /** Tiles to ring, in place of the two of `next`. */
  readonly ringed?: readonly Tile[];
  readonly cursor?: Tile;
}

/** The room before the grid, for numbers or buttons, and after it, for dots. */
export type Gutters = readonly [near: number, far: number];

export const GUTTERS = {
  watch: [22, 29],
  play: [44, 29],
  edit: [22, 6],
} satisfies Record<string, Gutters>;

/** On a canvas larger than this, the gutters and what stands in them grow with it. */
const PLAIN_SIDE = 400;
const DIGIT_WIDTH = 7;
const LARGEST_TILE = 120;

/** Pixels by the axis that they tell apart: `row` is down the canvas and `column` across it. */
export type Pixels = Readonly<Record<Axis, number>>;

export interface View {
  /** 1 shows the whole yard. */
  readonly zoom: number;
  /** The point in the middle of the view, as fractions of the yard. */
  readonly centre: Readonly<Record<Axis, number>>;
}

export const WHOLE_YARD: View = { zoom: 1, centre: { row: 0.5, column: 0.5 } };

interface Span {
  /** Where the first tile begins, which may be out of sight. */
  readonly origin: number;
  /** The part of the canvas that shows tiles. */
  readonly from: number;
  readonly to: number;
  /** The lines in sight are `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;
}

export interface Frame extends Readonly<Record<Axis, Span>> {
  readonly size: number;
  readonly canvas: Pixels;
  readonly zoom: number;
  readonly maxZoom: number;
  readonly tile: number;
  /** How much larger than usual the gutters are. */
  readonly scale: number;
}

export function frameOf(
  view: View,
  size: number,
  canvas: Pixels,
  gutters: Gutters = GUTTERS.watch,
): Frame {
  const scale = clamp(Math.min(canvas.row, canvas.column) / PLAIN_SIDE, 1, 2);
  const forNumbers = gutters[0] > 0 ? 10 + DIGIT_WIDTH * String(size).length : 0;
  const [near, far] = [scale * Math.max(gutters[0], forNumbers), scale * gutters[1]];
  const room = byAxis((axis) => Math.max(1, canvas[axis] - near - far));
  const fitted = Math.min(room.row, room.column) / size;
  const maxZoom = Math.max(2, LARGEST_TILE / fitted);
  const zoom = Math.min(view.zoom, maxZoom);
  const tile = fitted * zoom;
  const extent = tile * size;
  const spans = byAxis((axis) => {
    const length = Math.min(extent, room[axis]);
    const from = near + (room[axis] - length) / 2;
    const origin = clamp(
      from + length / 2 - view.centre[axis] * extent,
      from + length - extent,
      from,
    );
    const first = Math.max(0, Math.floor((from - origin) / tile + 1e-6));
    const end = Math.min(size, Math.ceil((from + length - origin) / tile - 1e-6));
    return { origin, from, to: from + length, first, end };
  });
  return { ...spans, size, canvas, zoom, maxZoom, tile, scale };
}

/** The whole yard in a square of this side, with no gutters. */
export const bareFrame = (size: number, side: number): Frame =>
  frameOf(WHOLE_YARD, size, { row: side, column: side }, [0, 0]);

export const edgeOf = (frame: Frame, axis: Axis, index: number): number =>
  frame[axis].origin + index * frame.tile;

/** The tile under a point, which may lie outside the yard. */
export const tileAt = (frame: Frame, point: Pixels): Tile =>
  byAxis((axis) => Math.floor((point[axis] - frame[axis].origin) / frame.tile));

export const isOnGrid = (frame: Frame, point: Pixels): boolean =>
  AXES.every((axis) => point[axis] >= frame[axis].from && point[axis] < frame[axis].to);

export const middleOf = (frame: Frame): Pixels =>
  byAxis((axis) => (frame[axis].from + frame[axis].to) / 2);

/** The view in which what is now at `from` is at `to`, and larger by `factor`. */
export function moved(frame: Frame, from: Pixels, to: Pixels, factor = 1): View {
  // Zooming out must end at exactly 1, in spite of rounding on the way.
  const wanted = frame.zoom * factor;
  const zoom = wanted < 1.01 && factor < 1 ? 1 : clamp(wanted, 1, frame.maxZoom);
  const extent = frame.tile * frame.size;
  const grown = (extent * zoom) / frame.zoom;
  const middle = middleOf(frame);
  const centre = byAxis(
    (axis) => (from[axis] - frame[axis].origin) / extent + (middle[axis] - to[axis]) / grown,
  );
  return { zoom, centre };
}

/** The nearest view that shows the whole of this tile. */
export function showing(frame: Frame, tile: Tile): View {
  const now = byAxis((axis) => edgeOf(frame, axis, tile[axis]));
  const wanted = byAxis((axis) => clamp(now[axis], frame[axis].from, frame[axis].to - frame.tile));
  return moved(frame, now, wanted);
}

export const showingLine = (frame: Frame, { axis, index }: Line): View =>
  showing(frame, { ...tileAt(frame, middleOf(frame)), [axis]: index });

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
