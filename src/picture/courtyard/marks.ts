/** What is drawn over the paint: outlines, rings and the roller. */
import { witnessesOf, type Paintwork } from '../../core/courtyard/paintwork';
import { stretchesOf } from '../../core/courtyard/runs';
import { across, type Lines, type Stroke, type Tile } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { INKS, mix, WHITE, type Theme } from '../colour';
import { circle, group, path, rect, squareAt, type Box, type Rect, type Scene } from '../scene';
import { atLeast, edgeOf, lineBox, pointOn, tileBox, type Frame, type YardView } from './view';
import { freshPaint } from './palette';

/** A mark on a tiny tile is drawn at this size, so that it can still be found. */
const MIN_MARK = 7;

const bolder = (shape: Rect): Rect => ({ ...shape, pen: 1.7 * (shape.pen ?? 1) });

export function markShapes(view: YardView, paintwork: Paintwork, frame: Frame, theme: Theme) {
  const { lit = [], faults = [], next, cursor } = view;
  const { ground, strong, accent, danger } = INKS[theme];
  const pen = clamp(frame.tile * 0.045, 1.5, 4);

  // With a halo in the ground's colour, a line shows on any paint.
  const haloed = (shape: Rect): Rect[] => [
    { ...shape, stroke: ground, pen: pen + 2, dash: undefined },
    { ...shape, pen },
  ];
  const outline = (box: Box, stroke: string, dash?: number[]) =>
    haloed(rect(atLeast(box, MIN_MARK), { stroke, dash }, 2 * pen));
  // Neighbours share one outline.
  const boxesOf = ({ axis, indices }: Lines) =>
    stretchesOf(indices).map(([index, last]) => lineBox(frame, { axis, index }, last - index + 1));
  const ring = ({ row, column }: Tile) => {
    const [x, y] = [edgeOf(frame, 'column', column + 0.5), edgeOf(frame, 'row', row + 0.5)];
    const radius = Math.max(MIN_MARK, frame.tile * 0.42);
    return haloed(circle(x, y, radius, { stroke: strong }));
  };

  const ringed = view.ringed ?? (next ? witnessesOf(paintwork, next) : []);

  return [
    ...lit.flatMap(boxesOf).flatMap((box) => outline(box, accent)),
    ...faults.flatMap(boxesOf).flatMap((box) => outline(box, danger, [2.5 * pen, 2.5 * pen])),
    ...(next ? outline(lineBox(frame, next), strong) : []),
    ...ringed.flatMap(ring),
    ...(cursor ? outline(tileBox(frame, cursor), strong).map(bolder) : []),
  ];
}

/** A paint roller at the origin, facing along the stroke. */
export function rollerScene(
  { axis, colour }: Omit<Stroke, 'index'>,
  frame: Frame,
  theme: Theme,
): Scene {
  const { ground, strong } = INKS[theme];
  const { css } = freshPaint(colour);
  const scale = Math.max(24, frame.tile) / 100;
  const [arm, handle] = ['M0 -54v-8h30V0h20', 'M54 0h34'];
  const shapes = [
    path(arm, { stroke: ground, pen: 11 }),
    path(handle, { stroke: ground, pen: 22 }),
    path(arm, { stroke: strong, pen: 5 }),
    path(handle, { stroke: strong, pen: 16 }),
    rect({ x: -16, y: -54, width: 32, height: 108 }, { fill: css, stroke: strong, pen: 5 }, 10),
    path('M-4 -38V38', { stroke: mix(css, WHITE, 0.5), pen: 6 }),
  ];
  return {
    box: squareAt(0, 0, Math.ceil(100 * scale)),
    shapes: [group({ scale, rotate: axis === 'row' ? 0 : 90 }, shapes)],
  };
}

/** Where the roller is, `progress` of the way along its line. */
export const rollerPoint = ({ axis, index }: Stroke, frame: Frame, progress: number) =>
  pointOn(
    axis,
    edgeOf(frame, axis, index + 0.5),
    edgeOf(frame, across(axis), frame.size * progress),
  );
