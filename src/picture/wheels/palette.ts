/** How each paint looks: a colour, and a mark that tells it apart without colour. */
import { cached, range } from '../../core/lists';
import type { Paint } from '../../core/wheels/toys';
import { coatOf, mix, WHITE, type Coat } from '../colour';
import { circle, path, squareAt, type Scene, type Shape } from '../scene';
import { at, ORIGIN, polar, STEP, type Point } from './geometry';

/** Paints that colour blindness brings together differ in lightness. */
const COLOURS: Readonly<Record<Paint, string>> = {
  grey: '#cdd1db',
  yellow: '#ffe343',
  blue: '#488de4',
  violet: '#7031bd',
  green: '#1fc985',
  red: '#c4332a',
  orange: '#f58200',
  black: '#3d404b',
  white: '#fbfbf6',
};

export const paintOf = (paint: Paint): Coat => coatOf(COLOURS[paint]);

const corners = (radius: number) => range(6).map((step) => polar(radius, step * STEP + 30));
const shifted = (point: Point, by: Point): Point => ({ x: point.x + by.x, y: point.y + by.y });

/** A closed part of a mark, whose sides are arcs if it has a radius. */
interface Loop {
  readonly points: readonly Point[];
  readonly radius?: number;
}

const ring = (radius: number, centre = ORIGIN): Loop => ({
  points: corners(radius).map((corner) => shifted(corner, centre)),
  radius,
});

function pathOf({ points, radius }: Loop, centre: Point): string {
  const side = radius ? `A${radius} ${radius} 0 0 1 ` : 'L';
  return `M${[...points, points[0]].map((point) => at(shifted(point, centre))).join(side)}Z`;
}

const STAR = range(12).map((step) => polar(step % 2 === 1 ? 8.2 : 4, (step * STEP) / 2));

/** Each looks the same after a sixth of a turn, so it does not jump when its piece changes slots. */
const MARKS: Readonly<Record<Paint, { loops: Loop[]; pen?: number; isFilled?: boolean }>> = {
  grey: { loops: [ring(1.8)], isFilled: true },
  white: { loops: [ring(2.4)], pen: 1.3 },
  blue: { loops: [ring(5.6)], pen: 2.6 },
  red: { loops: [{ points: corners(5.6) }], pen: 1.5, isFilled: true },
  black: { loops: [{ points: corners(6.5) }], pen: 1.8 },
  violet: { loops: corners(5.6).map((corner) => ring(2, corner)), isFilled: true },
  orange: { loops: [ring(6.4), ring(2), ring(0.7)], pen: 1.6 },
  green: { loops: corners(6.6).map((tip) => ({ points: [ORIGIN, tip] })), pen: 2 },
  yellow: { loops: [{ points: STAR }], isFilled: true },
};

const markPaths = new Map<string, string>();

/** The paint's mark as it is drawn on that coat. It is one path, which is cheap to draw again. */
export function markOf(paint: Paint, { css, ink }: Coat = paintOf(paint), centre = ORIGIN): Shape {
  const { loops, pen, isFilled } = MARKS[paint];
  const d = cached(markPaths, `${paint} ${at(centre)}`, () =>
    loops.map((loop) => pathOf(loop, centre)).join(''),
  );
  const colour = mix(css, ink, ink === WHITE ? 0.88 : 0.6);
  return path(d, { fill: isFilled ? colour : undefined, stroke: pen ? colour : undefined, pen });
}

const SWATCH_RADIUS = 13;

/** The edge keeps white in sight on a light page, and black on a dark one. */
export function swatchScene(paint: Paint): Scene {
  const { css, ink } = paintOf(paint);
  const disc = circle(0, 0, SWATCH_RADIUS - 0.5, { fill: css, stroke: mix(css, ink, 0.25) });
  return { box: squareAt(0, 0, SWATCH_RADIUS), shapes: [disc, markOf(paint)] };
}
