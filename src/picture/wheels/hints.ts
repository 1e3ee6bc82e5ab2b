/** What is drawn over the wheels and stands still while they turn: arrows, and pieces' homes. */
import { isClockwise, wheelOf } from '../../core/wheels/moves';
import { WHEEL_SLOTS } from '../../core/wheels/position';
import { WHITE } from '../colour';
import { circle, group, path, text, type Shape } from '../scene';
import { INKS } from '../theme';
import { PLATE } from './body';
import { arc, at, CENTRES, middleOf, polar, type Point } from './geometry';
import { slotOutline } from './pieces';
import type { SlotPair, WheelsView } from './view';

const centreOf = (slot: number) => CENTRES[slot < WHEEL_SLOTS ? 'left' : 'right'];

/** An arrow round the hub, with the number of clicks inside it. */
function turnArrow({ move, clicks }: NonNullable<WheelsView['arrow']>): Shape {
  const { accent, strong } = INKS.light;
  const radius = 25;
  const [from, to] = isClockwise(move) ? [20, 268] : [-88, 160];
  // The head is at the top, where it points right for clockwise and left for anticlockwise.
  const head = { x: 0, y: -radius, rotate: isClockwise(move) ? 8 : 172 };
  const digits = String(clicks).length;
  return group(CENTRES[wheelOf(move)], [
    circle(0, 0, 37, { fill: WHITE }),
    path(arc(radius, from, to), { stroke: accent, pen: 6 }),
    group(head, [path('M0 -8L14 0L0 8Z', { fill: accent, stroke: accent, pen: 2 })]),
    text(`×${clicks}`, 0, 1, { size: 46 / (digits + 1.1), weight: 700, fill: strong }),
  ]);
}

function pointOf(slot: number): Point {
  const { x, y } = middleOf(slot);
  return { x: x + centreOf(slot).x, y };
}

const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

function towards(from: Point, to: Point, distance: number): Point {
  const step = polar(distance, bearing(from, to));
  return { x: from.x + step.x, y: from.y + step.y };
}

/** It bends to one side, so that the two arrows of a swap lie apart. */
function pathArrow({ from, to }: SlotPair): Shape[] {
  const [a, b] = [pointOf(from), pointOf(to)];
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) / 4, y: (a.y + b.y) / 2 - (b.x - a.x) / 4 };
  const [start, end] = [towards(a, bend, 10), towards(b, bend, 11)];
  const barbs = [-32, 32].map((spread) => {
    const barb = polar(8, bearing(end, bend) + spread);
    return `M${at(end)}l${at(barb)}`;
  });
  const d = `M${at(start)}Q${at(bend)} ${at(end)}${barbs.join('')}`;
  return [path(d, { stroke: PLATE, pen: 6.5 }), path(d, { stroke: WHITE, pen: 3 })];
}

export const hintShapes = ({ arrow, targets = [], paths = [] }: WheelsView): Shape[] => [
  ...targets.map(({ to }) => group(centreOf(to), slotOutline(to, [3, 8]))),
  ...(arrow ? [turnArrow(arrow)] : []),
  ...paths.flatMap(pathArrow),
];
