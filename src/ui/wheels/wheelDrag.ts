/** Dragging a wheel: which one is meant, how far round, and where it comes to rest. */
import { useEffect, useRef, type PointerEvent, type RefObject } from 'react';
import { clamp } from '../../core/lists';
import { WHEELS, type Wheel } from '../../core/wheels/moves';
import { CENTRES, RADIUS, SPACING, STEP, type Point } from '../../picture/wheels/geometry';
import { useKeys } from '../controls/useKeys';
import type { TurnPicture } from './turnAnimation';
import { pointIn } from './WheelsFigure';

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

/** So near the centre, the least tremor would spin the wheel. */
const DEAD_RADIUS = 10;

const SPEED_WINDOW_MS = 90;
const MAX_SPRING_SPEED = 600;

type Pointer = PointerEvent<HTMLDivElement>;

interface Drag {
  readonly pointerId: number;
  wheel: Wheel | null;
  last: Point;
  /** How far the hand has turned it. A wheel caught in mid-turn stands at another angle. */
  turned: number;
  trail: { time: number; turned: number }[];
}

function speedAt(time: number, { trail, turned }: Drag): number {
  const earlier = trail.find((sample) => time - sample.time <= SPEED_WINDOW_MS);
  return earlier && time > earlier.time
    ? (1000 * (turned - earlier.turned)) / (time - earlier.time)
    : 0;
}

/** A finger on a wheel turns it, and one beside it scrolls. `touch-action` cannot tell them apart. */
function useTouchOnWheels(element: RefObject<HTMLDivElement | null>, canTurn: boolean): void {
  useEffect(() => {
    // A claimed touch makes no click, so wheels that stand still leave it alone.
    const figure = canTurn ? element.current : null;
    function claim(event: TouchEvent): void {
      if (figure && wheelsAt(pointIn(figure, event.changedTouches[0])).length > 0)
        event.preventDefault();
    }
    figure?.addEventListener('touchstart', claim, { passive: false });
    return () => figure?.removeEventListener('touchstart', claim);
  }, [element, canTurn]);
}

export function useWheelDrag(
  element: RefObject<HTMLDivElement | null>,
  picture: TurnPicture,
  canTurn: boolean,
) {
  const { angle, hold, isHeld, release } = picture.animation;
  useTouchOnWheels(element, canTurn);
  const current = useRef<Drag | null>(null);
  const dragOf = ({ pointerId }: Pointer) =>
    current.current?.pointerId === pointerId ? current.current : null;

  function cancel(): void {
    current.current = null;
    release(0);
  }

  useKeys(picture.motion === 'held' ? { Escape: cancel } : {});

  return {
    onPointerDown(event: Pointer): void {
      if (current.current && !event.isPrimary) return cancel();
      const last = pointIn(event.currentTarget, event);
      const wheels = wheelsAt(last);
      if (event.button !== 0 || wheels.length === 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const wheel = wheels.length === 1 ? wheels[0] : null;
      if (wheel) hold(wheel);
      const trail = [{ time: event.timeStamp, turned: 0 }];
      current.current = { pointerId: event.pointerId, wheel, last, turned: 0, trail };
    },

    onPointerMove(event: Pointer): void {
      const drag = dragOf(event);
      if (!drag) return;
      const point = pointIn(event.currentTarget, event);
      if (!drag.wheel) {
        if (!isMeaningClear(drag.last, point)) return;
        drag.wheel = wheelMeant(drag.last, point);
        hold(drag.wheel);
      }
      const { wheel, last } = drag;
      drag.last = point;
      const radius = Math.min(distanceFrom(wheel, last), distanceFrom(wheel, point));
      if (!isHeld() || radius < DEAD_RADIUS) return;
      const turn = turnBetween(bearingFrom(wheel, last), bearingFrom(wheel, point));
      angle.set(angle.get() + turn);
      drag.turned += turn;
      drag.trail = [...drag.trail.slice(-20), { time: event.timeStamp, turned: drag.turned }];
    },

    onPointerUp(event: Pointer): void {
      const drag = dragOf(event);
      if (!drag) return;
      current.current = null;
      const speed = speedAt(event.timeStamp, drag);
      release(
        stepsAtRelease(drag.turned, speed),
        clamp(speed, -MAX_SPRING_SPEED, MAX_SPRING_SPEED),
      );
    },

    onPointerCancel(event: Pointer): void {
      if (dragOf(event)) cancel();
    },
  };
}
