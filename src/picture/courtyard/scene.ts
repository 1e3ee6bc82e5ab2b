/** A yard is drawn in layers, so that the page can redraw only those that change. */
import { paintworkOf, readinessOf, type Paintwork } from '../../core/courtyard/paintwork';
import { across, AXES, type Stroke } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { clip, group, grown, rect, type Scene, type Shape } from '../scene';
import { INKS, type Theme } from '../colour';
import {
  bareFrame,
  boxOn,
  canvasBox,
  edgeOf,
  gridBox,
  tileBox,
  type Frame,
  type YardView,
} from './view';
import { numberShapes, readinessShapes } from './gutters';
import { markShapes, rollerPoint, rollerScene } from './marks';
import { freshShapes, oldShapes, strokeShapes, type OldPaint } from './tiles';

/** Marks may reach this far past the grid's edge. */
export const OVERHANG = 8;

/** The most cells along a side in a file, and in a small picture. */
const FILE_DETAIL = 200;
const SMALL_DETAIL = 40;
const SMALL_SIDE = 140;

/** The old paint, in at most `detail` cells along a side. */
export const oldLayer = (view: OldPaint, frame: Frame, theme: Theme, detail: number): Scene => ({
  box: canvasBox(frame),
  shapes: [clip(gridBox(frame), oldShapes(view, frame, theme, detail))],
});

function gutterShapes(view: YardView, paintwork: Paintwork, frame: Frame, theme: Theme): Shape[] {
  const numbers = AXES.flatMap((axis) => numberShapes(view, frame, theme, axis));
  const colour = view.featured;
  if (!colour) return numbers;
  const held = readinessOf(paintwork, colour);
  const dots = AXES.flatMap((axis) =>
    readinessShapes(view, frame, theme, { axis, held: held[axis], colour, paintwork }),
  );
  return [...numbers, ...dots];
}

/** The strokes' paint and all the marks. `wet` lies between the two. */
export function freshLayer(view: YardView, frame: Frame, theme: Theme, wet: Shape[] = []): Scene {
  const paintwork = paintworkOf(view.yard, view.strokes);
  const grid = gridBox(frame);
  const shapes = [
    clip(grid, [...freshShapes(paintwork, frame, theme), ...wet]),
    clip(grown(grid, OVERHANG), markShapes(view, paintwork, frame, theme)),
    ...gutterShapes(view, paintwork, frame, theme),
  ];
  return { box: canvasBox(frame), shapes };
}

/** A stroke's paint, in a box of whole pixels round the part of its line that is in sight. */
export function strokeLayer(stroke: Stroke, frame: Frame, progress = 1): Scene {
  const { axis, index } = stroke;
  const { from, to } = frame[across(axis)];
  const side = Math.floor(edgeOf(frame, axis, index)) - 1;
  const start = Math.floor(from);
  const end = Math.min(to, edgeOf(frame, across(axis), frame.size * progress));
  return {
    box: boxOn(axis, side, Math.ceil(frame.tile) + 3, start, Math.max(0, Math.ceil(end) - start)),
    shapes: [clip(gridBox(frame), strokeShapes(stroke, frame))],
  };
}

/** All the layers as one, with the roller `progress` of the way along `view.next`. */
export function yardScene(view: YardView, frame: Frame, theme: Theme, progress = 0): Scene {
  const { next } = view;
  const wet = next && progress > 0 ? [strokeLayer(next, frame, progress)] : [];
  const clipped = wet.map(({ box, shapes }) => clip(box, shapes));
  const shapes = [
    ...oldLayer(view, frame, theme, FILE_DETAIL).shapes,
    ...freshLayer(view, frame, theme, clipped).shapes,
  ];
  if (next && progress > 0 && progress < 1) {
    const [x, y] = rollerPoint(next, frame, progress);
    shapes.push(group({ x, y }, rollerScene(next, frame, theme).shapes));
  }
  return { box: canvasBox(frame), shapes };
}

const GOAL_SIZE = 3;

/** A small yard painted all over: in this colour, or in grey where any colour will do. */
export function goalScene(colour: number | null, theme: Theme): Scene {
  const lines = range(GOAL_SIZE);
  const frame = bareFrame(GOAL_SIZE, SMALL_SIDE);
  const greyRow = (row: number) =>
    lines.map((column) =>
      rect(grown(tileBox(frame, { row, column }), -1), { fill: INKS[theme].soft }, 3),
    );
  const shapes = lines.flatMap((index) =>
    colour === null ? greyRow(index) : strokeShapes({ axis: 'row', index, colour }, frame),
  );
  return { box: canvasBox(frame), shapes };
}

/** The tiles and their marks alone. */
export function smallYardScene(view: YardView, theme: Theme): Scene {
  const frame = bareFrame(view.yard.size, SMALL_SIDE);
  const paintwork = paintworkOf(view.yard, view.strokes);
  const box = canvasBox(frame);
  const paint = [
    ...oldShapes(view, frame, theme, SMALL_DETAIL),
    ...freshShapes(paintwork, frame, theme),
  ];
  const marks = markShapes(view, paintwork, frame, theme);
  return { box: grown(box, 2), shapes: [clip(box, paint), ...marks] };
}
