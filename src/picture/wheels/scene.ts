import { WHEELS, type Wheel } from '../../core/wheels/moves';
import { group, type Box, type Scene, type Shape } from '../scene';
import type { Theme } from '../colour';
import { hubShapes, plateShapes } from './body';
import { CENTRES, middleOf, RADIUS, SPACING } from './geometry';
import { hintShapes } from './hints';
import { labelShapes, pieceShapes, slotsOn } from './pieces';
import type { WheelsView } from './view';

const EXTENT = RADIUS + 22;

/** The toy with its rim marks. */
export const WHEELS_BOX: Box = {
  x: -EXTENT,
  y: -EXTENT,
  width: SPACING + 2 * EXTENT,
  height: 2 * EXTENT,
};

function wheelShape(view: WheelsView, wheel: Wheel, angle: number): Shape {
  const slots = slotsOn(view, wheel);
  const label = (slot: number) =>
    group({ ...middleOf(slot), rotate: -angle }, labelShapes(view, slot));
  return group({ ...CENTRES[wheel], rotate: angle }, [
    ...hubShapes(),
    ...slots.flatMap((slot) => pieceShapes(view, slot)),
    ...(view.labels ? slots.map(label) : []),
  ]);
}

/** `angle` turns the wheel `view.turning` clockwise by that many degrees. */
export function wheelsScene(view: WheelsView, theme: Theme, angle = 0): Scene {
  const { turning = 'left' } = view;
  const wheels = WHEELS.map((wheel) => wheelShape(view, wheel, wheel === turning ? angle : 0));
  return { box: WHEELS_BOX, shapes: [...plateShapes(view, theme), ...wheels, ...hintShapes(view)] };
}
