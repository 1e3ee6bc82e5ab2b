import { useEffect, useRef, type PointerEvent, type RefObject } from 'react';
import { clamp } from '../../core/lists';
import type { Wheel } from '../../core/wheels/moves';
import { useKeys } from '../controls/useKeys';
import { pointIn } from './WheelsFigure';
import type { Point } from '../../picture/wheels/geometry';
import {
  bearingFrom,
  distanceFrom,
  stepsAtRelease,
  turnBetween,
  isMeaningClear,
  wheelMeant,
  wheelsAt,
} from './dragGeometry';
import type { TurnPicture } from './turnAnimation';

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
function useTouchOnWheels(element: RefObject<HTMLDivElement | null>): void {
  useEffect(() => {
    const figure = element.current;
    function claim(event: TouchEvent): void {
      if (figure && wheelsAt(pointIn(figure, event.changedTouches[0])).length > 0)
        event.preventDefault();
    }
    figure?.addEventListener('touchstart', claim, { passive: false });
    return () => figure?.removeEventListener('touchstart', claim);
  }, [element]);
}

export function useWheelDrag(element: RefObject<HTMLDivElement | null>, picture: TurnPicture) {
  const { angle, hold, isHeld, release } = picture.animation;
  useTouchOnWheels(element);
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
