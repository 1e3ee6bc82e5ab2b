/** The pieces of one wheel, round its centre. */
import { cached, range } from '../../core/lists';
import { firstSlotOf, type Wheel } from '../../core/wheels/moves';
import { BLANK, colourOf, SHARED_SLOTS, WHEEL_SLOTS } from '../../core/wheels/position';
import { coatOf, INKS, mix, WHITE, type Coat } from '../colour';
import { circle, group, path, text, type Shape, type Style } from '../scene';
import { PLATE } from './body';
import { middleOf, slotPath } from './geometry';
import { markOf, paintOf } from './palette';
import type { WheelsView } from './view';

const EMPTY = '#2c3042';
const EMPTY_LINE = '#8489a6';

const isShared = (slot: number) => SHARED_SLOTS.includes(slot % WHEEL_SLOTS);

/** The number from 0 to 20 by which a view knows the slot. */
export const distinctSlot = (slot: number): number => (isShared(slot) ? slot % WHEEL_SLOTS : slot);

/** The slots, from 0 to 23, that are drawn on this wheel. */
export const slotsOn = ({ turning = 'left' }: WheelsView, wheel: Wheel): number[] =>
  range(WHEEL_SLOTS)
    .map((slot) => firstSlotOf(wheel) + slot)
    .filter((slot) => wheel === turning || !isShared(slot));

const slotPaths = new Map<string, string>();

/** The slot's outline, shrunk towards its middle by `scale`. */
export function slotShape(slot: number, style: Style, scale = 1): Shape {
  const d = cached(slotPaths, `${slot} ${scale}`, () => slotPath(slot, scale));
  return path(d, style);
}

/** A white line with dark edges, which shows on any paint. */
export const slotOutline = (slot: number, dash?: readonly number[]): Shape[] => [
  slotShape(slot, { stroke: PLATE, pen: 6.3 }, 0.9),
  slotShape(slot, { stroke: WHITE, pen: 3, dash }, 0.9),
];

function coatAt({ position, paints, dimmed, forPaper }: WheelsView, slot: number): Coat {
  const coat = paintOf(paints[colourOf(position[slot])]);
  if (!dimmed?.includes(distinctSlot(slot))) return coat;
  if (forPaper) return { css: WHITE, ink: mix(WHITE, coat.css, 0.6) };
  const css = mix(coat.css, EMPTY, 0.8);
  return { css, ink: mix(css, coatOf(css).ink, 0.4) };
}

const faultSign = (): Shape[] => [
  circle(0, 0, 10, { fill: WHITE, stroke: INKS.light.danger, pen: 2.5 }),
  path('M0 -5V1M0 5v.1', { stroke: INKS.light.danger, pen: 2.8 }),
];

/** A piece with all that turns with it. Its number stays upright, so that is drawn apart. */
export function pieceShapes(view: WheelsView, slot: number): Shape[] {
  const piece = view.position[slot];
  const own = distinctSlot(slot);
  const shapes: Shape[] = [];
  if (piece === BLANK) {
    shapes.push(
      slotShape(slot, { fill: EMPTY, stroke: PLATE, pen: 2.6 }),
      slotShape(slot, { stroke: EMPTY_LINE, pen: 1.1, dash: [1.9, 3.8] }, 0.76),
    );
  } else {
    const coat = coatAt(view, slot);
    shapes.push(
      slotShape(slot, { fill: mix(coat.css, PLATE, 0.13), stroke: PLATE, pen: 2.6 }),
      slotShape(slot, { fill: coat.css, stroke: coat.css, pen: 3.6 }, 0.72),
    );
    const paint = view.paints[colourOf(piece)];
    if (!view.labels) shapes.push(markOf(paint, coat, middleOf(slot)));
  }
  if (view.picked === own) shapes.push(...slotOutline(slot));
  if (view.faulty?.includes(own)) shapes.push(group(middleOf(slot), faultSign()));
  return shapes;
}

/** The piece's number round the origin, if it is to be shown. */
export function labelShapes(view: WheelsView, slot: number): Shape[] {
  const piece = view.position[slot];
  if (!view.labels || piece === BLANK || view.faulty?.includes(distinctSlot(slot))) return [];
  return [text(piece, 0, 0, { size: 15, weight: 700, fill: coatAt(view, slot).ink })];
}
