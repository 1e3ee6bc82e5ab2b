/** What is drawn over the wheels and stands still while they turn: arrows, and pieces' homes. */
import type { SlotPath } from '../../core/wheels/effect';
import type { Letter } from '../../core/wheels/method/steps';
import { isClockwise, wheelOf, type Move } from '../../core/wheels/moves';
import { isTriangle, WHEEL_SLOTS } from '../../core/wheels/position';
import { INKS, WHITE } from '../colour';
import { circle, group, path, text, type Shape } from '../scene';
import { PLATE } from './body';
import { angleOf, arc, at, CENTRES, middleOf, outlineOf, polar, type Point } from './geometry';
import { slotOutline } from './pieces';
import type { WheelsView } from './view';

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

/** `line` ends at `end`, where it is heading that way. */
function arrowOn(line: string, end: Point, heading: number): Shape[] {
  const barbs = [148, -148].map((spread) => `M${at(end)}l${at(polar(8, heading + spread))}`);
  const d = line + barbs.join('');
  return [path(d, { stroke: PLATE, pen: 6.5 }), path(d, { stroke: WHITE, pen: 3 })];
}

/** It bends to one side, so that the two arrows of a swap lie apart. */
function arrowAcross({ from, to }: SlotPath): Shape[] {
  const [a, b] = [pointOf(from), pointOf(to)];
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) / 4, y: (a.y + b.y) / 2 - (b.x - a.x) / 4 };
  const [start, end] = [towards(a, bend, 10), towards(b, bend, 11)];
  return arrowOn(`M${at(start)}Q${at(bend)} ${at(end)}`, end, bearing(bend, end));
}

/** It follows the piece round its wheel. */
function arrowRound({ from, to }: SlotPath, move: Move): Shape[] {
  const centre = CENTRES[wheelOf(move)];
  const radius = outlineOf(from).middle;
  const way = isClockwise(move) ? 1 : -1;
  const [first, last] = [from, to].map((slot) => bearing(centre, pointOf(slot)));
  const start = first + 9 * way;
  const end = start + way * (((way * (last - first) + 360) % 360) - 16);
  const line = arc(radius, Math.min(start, end), Math.max(start, end));
  return [group(centre, arrowOn(line, polar(radius, end), end + 90 * way))];
}

/** Towards the hub from the piece's middle, so that its mark stays in sight. */
function letterTag({ slot, letter }: Letter): Shape {
  const { x, y } = polar(isTriangle(slot) ? 59 : 49, angleOf(slot));
  return group({ x: x + centreOf(slot).x, y }, [
    circle(0, 0, 9, { fill: WHITE, stroke: PLATE, pen: 1.5 }),
    text(letter, 0, 0.5, { size: 12.5, weight: 700, fill: PLATE }),
  ]);
}

export const hintShapes = ({ arrow, place, paths = [], letters = [] }: WheelsView): Shape[] => [
  ...(place === undefined ? [] : [group(centreOf(place), slotOutline(place, [3, 8]))]),
  ...(arrow ? [turnArrow(arrow)] : []),
  ...paths.flatMap((each) => (each.by ? arrowRound(each, each.by) : arrowAcross(each))),
  ...letters.map(letterTag),
];
