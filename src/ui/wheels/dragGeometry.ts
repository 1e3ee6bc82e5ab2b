/** What a drag means: which wheel, how far round, and where it comes to rest. */
import { clamp } from '../../core/lists';
import { WHEELS, type Wheel } from '../../core/wheels/moves';
import { CENTRES, RADIUS, SPACING, STEP, type Point } from '../../picture/wheels/geometry';

/** A finger on the rim marks still means that wheel. */
const REACH = RADIUS + 14;

/** How much starting at one side of the shared pieces counts, against a perfectly aimed drag. */
const SIDE_WEIGHT = 0.25;

const SHORT_DRAG = 5;
const LONG_DRAG = 16;

/** Released faster than this, in degrees a second, a wheel goes on to the next stop. */
const FLICK_SPEED = 160;
const MIN_FLICK_ANGLE = 6;

export const distanceFrom = (wheel: Wheel, { x, y }: Point): number =>
  Math.hypot(x - CENTRES[wheel].x, y);

export const bearingFrom = (wheel: Wheel, { x, y }: Point): number =>
  (Math.atan2(y, x - CENTRES[wheel].x) * 180) / Math.PI;

/** The short way round from one bearing to another. */
export const turnBetween = (from: number, to: number): number => ((to - from + 540) % 360) - 180;

export function wheelsAt(point: Point): Wheel[] {
  const within = (radius: number) => WHEELS.filter((wheel) => distanceFrom(wheel, point) <= radius);
  return within(RADIUS).length > 0 ? within(RADIUS) : within(REACH);
}

/** Above 0 for the left wheel: the drag keeps its distance from that centre, or began on that side. */
function leaning(from: Point, to: Point): number {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const straying = (wheel: Wheel) =>
    Math.abs(distanceFrom(wheel, to) - distanceFrom(wheel, from)) / length;
  const leftness = clamp((SPACING / 2 - from.x) / (RADIUS - SPACING / 2), -1, 1);
  return straying('right') - straying('left') + SIDE_WEIGHT * leftness;
}

/** On the shared pieces: the wheel whose rim runs along the drag, or else the nearer one. */
export const wheelMeant = (from: Point, to: Point): Wheel =>
  leaning(from, to) >= 0 ? 'left' : 'right';

/** In the middle both rims run the same way, and a drag must go further before its curve shows. */
export function isMeaningClear(from: Point, to: Point): boolean {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return (
    length >= LONG_DRAG || (length >= SHORT_DRAG && Math.abs(leaning(from, to)) > 2 * SIDE_WEIGHT)
  );
}

/** How many clockwise steps a wheel released at this angle and speed ends up turned by. */
export function stepsAtRelease(angle: number, speed: number): number {
  const nearest = Math.round(angle / STEP);
  if (Math.abs(speed) < FLICK_SPEED || Math.abs(angle) < MIN_FLICK_ANGLE) return nearest;
  // A quick drag that overshoots a stop by a little means that stop, and not the next.
  const overshoot = (angle - nearest * STEP) * Math.sign(speed);
  return overshoot > (nearest === 0 ? 0 : STEP / 3) ? nearest + Math.sign(speed) : nearest;
}
