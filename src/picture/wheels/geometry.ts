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

export const CENTRES: Record<Wheel, Point> = { left: { x: 0, y: 0 }, right: { x: SPACING, y: 0 } };

export const polar = (radius: number, degrees: number): Point => ({
  x: radius * Math.cos((degrees * Math.PI) / 180),
  y: radius * Math.sin((degrees * Math.PI) / 180),
});

/** A point as a path writes it. */
export const at = ({ x, y }: Point) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** A clockwise arc of less than a full turn about the origin. */
export const arc = (radius: number, from: number, to: number): string =>
  `M${at(polar(radius, from))}A${radius} ${radius} 0 ${to - from > 180 ? 1 : 0} 1 ${at(polar(radius, to))}`;

/** Every edge of a piece is an arc of one wheel's rim, at one of its six turns. */
const edge = (to: Point, convex: boolean) => `A${RADIUS} ${RADIUS} 0 0 ${convex ? 1 : 0} ${at(to)}`;

/** How far from the axis the two rims cross, seen from a centre. */
const CROSSING = (Math.acos(SPACING / 2 / RADIUS) * 180) / Math.PI;

const mirrored = ({ x, y }: Point): Point => ({ x, y: -y });

function separatorPath(): string {
  const outer = polar(RADIUS, STEP - CROSSING);
  const inner = { x: SPACING - outer.x, y: outer.y };
  const edges = [
    edge(outer, true),
    edge(inner, false),
    edge(mirrored(inner), true),
    edge(mirrored(outer), false),
  ];
  return `M${at(mirrored(outer))}${edges.join('')}Z`;
}

function trianglePath(): string {
  const corner = polar(RADIUS, CROSSING - STEP / 2);
  const neighbour = polar(SPACING, STEP / 2);
  const tip = { x: neighbour.x - Math.sqrt(RADIUS ** 2 - neighbour.y ** 2), y: 0 };
  const edges = [corner, tip, mirrored(corner)].map((point) => edge(point, true));
  return `M${at(mirrored(corner))}${edges.join('')}Z`;
}

export const SEPARATOR = { path: separatorPath(), middle: SPACING / 2 };
export const TRIANGLE = { path: trianglePath(), middle: SPACING / Math.sqrt(3) };

/** The direction of a slot from its wheel's centre. Slots 10 and 22 face the other wheel. */
export function angleOf(slot: number): number {
  const fromAxis = ((slot % WHEEL_SLOTS) - 10) * (STEP / 2);
  return slot < WHEEL_SLOTS ? fromAxis : 180 - fromAxis;
}

export const outlineOf = (slot: number) => (isTriangle(slot) ? TRIANGLE : SEPARATOR);

/** The middle of a slot, from its wheel's centre. */
export const middleOf = (slot: number): Point => polar(outlineOf(slot).middle, angleOf(slot));
