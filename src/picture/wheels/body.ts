/** The parts of the toy that are not pieces: its plate, the goal's marks on the rim, and the hubs. */
import { clamp, range } from '../../core/lists';
import { firstSlotOf, WHEELS, type Wheel } from '../../core/wheels/moves';
import { BLANK, colourOf, SHARED_SLOTS } from '../../core/wheels/position';
import { goalOf, hasAnyColours } from '../../core/wheels/toys';
import { circle, fitted, group, path, squareAt, text, type Shape } from '../scene';
import { INKS, type Theme } from '../colour';
import { angleOf, arc, at, CENTRES, polar, RADIUS, SPACING, STEP, type Point } from './geometry';
import { paintOf, swatchScene } from './palette';
import type { WheelsView } from './view';

export const PLATE = '#1b1d2a';
const HUB = '#30344a';
const HUB_LINE = '#555a78';
const EDGES: Record<Theme, string> = { light: '#3a3e53', dark: '#4d5163' };

export const PLATE_RADIUS = RADIUS + 4.5;
const RIM = RADIUS + 11.5;
const BADGE = 8.5;
/** Half the angle that a rim mark gives to a slot. */
const HALF_SLOT = 12;
/** Nearer the axis than this, a rim mark would run into the other wheel. */
const END_ANGLE = 64;

type Goal = Pick<WheelsView, 'toy' | 'goal' | 'paints' | 'labels'>;

function badge({ paints, labels }: Goal, piece: number, { x, y }: Point): Shape[] {
  if (piece === BLANK) return [];
  const paint = paints[colourOf(piece)];
  if (!labels) return [fitted(swatchScene(paint), squareAt(x, y, BADGE))];
  const { css, ink } = paintOf(paint);
  const number = text(piece, x, y, { size: 9.5, weight: 700, fill: ink });
  return [circle(x, y, BADGE, { fill: css }), number];
}

/** An arc along each run of one colour in the goal, except for the plain separators. */
function rimMarks(view: Goal, wheel: Wheel): Shape[] {
  const goal = goalOf(view);
  const slots = range(SHARED_SLOTS[0]).map((slot) => firstSlotOf(wheel) + slot);
  const colourAt = (slot: number) => (slots.includes(slot) ? colourOf(goal[slot]) : 0);
  const firsts = slots.filter(
    (slot) => colourAt(slot) > 0 && colourAt(slot) !== colourAt(slot - 1),
  );
  // The left wheel's slots lie from -300° to -60°, and the right one's from 240° to 480°.
  const axis = wheel === 'left' ? -360 : 180;
  const limit = (angle: number) => clamp(angle, axis + END_ANGLE, axis + 360 - END_ANGLE);
  return firsts.flatMap((first) => {
    const colour = colourAt(first);
    const own = [first];
    while (colourAt(first + own.length) === colour) own.push(first + own.length);
    const angles = own.map(angleOf);
    const from = limit(Math.min(...angles) - HALF_SLOT);
    const to = limit(Math.max(...angles) + HALF_SLOT);
    const badged = view.labels ? own : [own[own.length >> 1]];
    return [
      path(arc(RIM, from, to), { stroke: paintOf(view.paints[colour]).css, pen: 5 }),
      ...badged.flatMap((slot) => badge(view, goal[slot], polar(RIM + 1.5, limit(angleOf(slot))))),
    ];
  });
}

function goalMarks(view: Goal): Shape[] {
  if (hasAnyColours(view)) return [];
  const [upper, , lower] = SHARED_SLOTS.map((slot) => goalOf(view)[slot]);
  return [
    ...WHEELS.map((wheel) => group(CENTRES[wheel], rimMarks(view, wheel))),
    ...badge(view, upper, { x: SPACING / 2, y: -93 }),
    ...badge(view, lower, { x: SPACING / 2, y: 93 }),
  ];
}

export function plateShapes(view: Goal, theme: Theme): Shape[] {
  const discs = (radius: number, fill: string) =>
    WHEELS.map((wheel) => circle(CENTRES[wheel].x, 0, radius, { fill }));
  return [...discs(PLATE_RADIUS, EDGES[theme]), ...discs(RADIUS + 2.5, PLATE), ...goalMarks(view)];
}

export function hubShapes(): Shape[] {
  const angles = range(6).map((spoke) => spoke * STEP + STEP / 2);
  const spokes = angles.map((angle) => `M${at(polar(16, angle))}L${at(polar(23, angle))}`);
  return [
    circle(0, 0, 31, { fill: HUB }),
    path(spokes.join(''), { stroke: HUB_LINE, pen: 3 }),
    circle(0, 0, 7, { fill: PLATE, stroke: HUB_LINE, pen: 2 }),
  ];
}

/** Shows which wheel a hand has hold of. */
export const gripShape = (wheel: Wheel, theme: Theme): Shape =>
  circle(CENTRES[wheel].x, 0, RADIUS + 3.5, { stroke: INKS[theme].accent, pen: 3.5 });
