/** How each paint looks: a colour, and a mark that tells it apart without colour. */
import { range } from '../../core/lists';
import type { Paint } from '../../core/wheels/toys';
import { coatOf, mix, WHITE, type Coat } from '../colour';
import { circle, path, squareAt, type Scene, type Shape } from '../scene';
import { at, polar, STEP, type Point } from './geometry';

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
const polygon = (points: Point[]) => `M${points.map(at).join('L')}Z`;

/** Each looks the same after a sixth of a turn, so it does not jump when its piece changes slots. */
const MARKS: Readonly<Record<Paint, (ink: string) => Shape[]>> = {
  grey: (fill) => [circle(0, 0, 1.8, { fill })],
  white: (stroke) => [circle(0, 0, 2.4, { stroke, pen: 1.3 })],
  blue: (stroke) => [circle(0, 0, 5.6, { stroke, pen: 2.6 })],
  red: (fill) => [path(polygon(corners(5.6)), { fill, stroke: fill, pen: 1.5 })],
  black: (stroke) => [path(polygon(corners(6.5)), { stroke, pen: 1.8 })],
  violet: (fill) => corners(5.6).map(({ x, y }) => circle(x, y, 2, { fill })),
  orange: (ink) => [circle(0, 0, 6.4, { stroke: ink, pen: 1.5 }), circle(0, 0, 3, { fill: ink })],
  green(stroke) {
    const spokes = corners(6.6).map((tip) => `M0 0L${at(tip)}`);
    return [path(spokes.join(''), { stroke, pen: 2 })];
  },
  yellow(fill) {
    const star = range(12).map((step) => polar(step % 2 === 1 ? 8.2 : 4, (step * STEP) / 2));
    return [path(polygon(star), { fill })];
  },
};

/** The paint's mark, round the origin, as it is drawn on that coat. */
export const markOf = (paint: Paint, { css, ink }: Coat = paintOf(paint)): Shape[] =>
  MARKS[paint](mix(css, ink, ink === WHITE ? 0.88 : 0.6));

const SWATCH_RADIUS = 13;

/** The edge keeps white in sight on a light page, and black on a dark one. */
export function swatchScene(paint: Paint): Scene {
  const { css, ink } = paintOf(paint);
  const disc = circle(0, 0, SWATCH_RADIUS - 0.5, { fill: css, stroke: mix(css, ink, 0.25) });
  return { box: squareAt(0, 0, SWATCH_RADIUS), shapes: [disc, ...markOf(paint)] };
}
