/** The shapes of the toy, with the left wheel's centre at the origin. Angles run clockwise. */
import type { Wheel } from '../../core/wheels/moves';
import { isTriangle, WHEEL_SLOTS } from '../../core/wheels/position';

export const RADIUS = 100;
export const SPACING = 140;
export const STEP = 60;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const CENTRES: Record<Wheel, Point> = { left: ORIGIN, right: { x: SPACING, y: 0 } };

export const polar = (radius: number, degrees: number): Point => ({
  x: radius * Math.cos((degrees * Math.PI) / 180),
  y: radius * Math.sin((degrees * Math.PI) / 180),
});

/** A point as a path writes it. */
export const at = ({ x, y }: Point) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** A clockwise arc of less than a full turn about the origin. */
export const arc = (radius: number, from: number, to: number): string =>
  `M${at(polar(radius, from))}A${radius} ${radius} 0 ${to - from > 180 ? 1 : 0} 1 ${at(polar(radius, to))}`;

/** How far from the axis the two rims cross, seen from a centre. */
const CROSSING = (Math.acos(SPACING / 2 / RADIUS) * 180) / Math.PI;

const mirrored = ({ x, y }: Point): Point => ({ x, y: -y });

/** A piece that lies on the x axis. Each edge is an arc of a rim, which ends at the next corner. */
interface Outline {
  readonly edges: readonly { to: Point; isConvex: boolean }[];
  /** How far its middle is from the wheel's centre. */
  readonly middle: number;
}

function separatorOutline(): Outline {
  const outer = polar(RADIUS, STEP - CROSSING);
  const inner = { x: SPACING - outer.x, y: outer.y };
  const corners = [outer, inner, mirrored(inner), mirrored(outer)];
  const edges = corners.map((to, index) => ({ to, isConvex: index % 2 === 0 }));
  return { edges, middle: SPACING / 2 };
}

function triangleOutline(): Outline {
  const corner = polar(RADIUS, CROSSING - STEP / 2);
  const neighbour = polar(SPACING, STEP / 2);
  const tip = { x: neighbour.x - Math.sqrt(RADIUS ** 2 - neighbour.y ** 2), y: 0 };
  const edges = [corner, tip, mirrored(corner)].map((to) => ({ to, isConvex: true }));
  return { edges, middle: SPACING / Math.sqrt(3) };
}

const SEPARATOR = separatorOutline();
const TRIANGLE = triangleOutline();

/** The direction of a slot from its wheel's centre. Slots 10 and 22 face the other wheel. */
export function angleOf(slot: number): number {
  const fromAxis = ((slot % WHEEL_SLOTS) - 10) * (STEP / 2);
  return slot < WHEEL_SLOTS ? fromAxis : 180 - fromAxis;
}

export const outlineOf = (slot: number) => (isTriangle(slot) ? TRIANGLE : SEPARATOR);

/** The middle of a slot, from its wheel's centre. */
export const middleOf = (slot: number): Point => polar(outlineOf(slot).middle, angleOf(slot));

/**
 * The slot's edge round this centre, shrunk towards its middle by `scale`. It is placed by its own
 * numbers, since every SVG transform adds to the cost of each frame in which a wheel turns.
 */
export function slotPath(slot: number, scale = 1, centre = ORIGIN): string {
  const { edges, middle } = outlineOf(slot);
  const { x: cos, y: sin } = polar(1, angleOf(slot));
  function placed(corner: Point): string {
    const [x, y] = [middle + scale * (corner.x - middle), scale * corner.y];
    return at({ x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos });
  }
  const radius = Math.round(scale * RADIUS);
  const arcs = edges.map(
    ({ to, isConvex }) => `A${radius} ${radius} 0 0 ${Number(isConvex)} ${placed(to)}`,
  );
  return `M${placed(edges[edges.length - 1].to)}${arcs.join('')}Z`;
}
