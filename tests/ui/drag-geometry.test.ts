import { describe, expect, it } from 'vitest';
import { CENTRES, RADIUS, SPACING } from '../../src/picture/wheels/geometry';
import {
  bearingFrom,
  stepsAtRelease,
  turnBetween,
  wheelMeant,
  wheelsAt,
} from '../../src/ui/wheels/wheelDrag';

const MIDDLE = SPACING / 2;

describe('a press', () => {
  it.each([
    ['on the left wheel', -50, 0, ['left']],
    ['on the right wheel', SPACING + 50, 0, ['right']],
    ['on the shared pieces', MIDDLE, 0, ['left', 'right']],
    ['just beside the shared pieces', RADIUS + 5, 0, ['right']],
    ['on a rim mark', -RADIUS - 9, 0, ['left']],
    ['in a corner', -RADIUS, RADIUS, []],
  ])('%s finds what is there', (_, x, y, wheels) => {
    expect(wheelsAt({ x, y })).toEqual(wheels);
  });
});

describe('a drag on the shared pieces', () => {
  it.each(['left', 'right'])('means the %s wheel if it runs round that one', (wheel) => {
    for (const y of [-50, -30, 30, 50]) {
      for (const sense of [-0.1, 0.1]) {
        const from = { x: MIDDLE, y };
        const to = { x: MIDDLE - sense * y, y: y + sense * (MIDDLE - CENTRES[wheel].x) };
        expect(wheelMeant(from, to), `at ${y}`).toBe(wheel);
      }
    }
  });

  it('means the nearer wheel if it runs round both', () => {
    const down = (x) => wheelMeant({ x, y: 0 }, { x, y: 8 });
    expect([down(MIDDLE - 10), down(MIDDLE + 10)]).toEqual(['left', 'right']);
  });
});

describe('the angle of a drag', () => {
  it('grows clockwise about each wheel’s own centre', () => {
    expect(bearingFrom('left', { x: 0, y: 50 })).toBe(90);
    expect(bearingFrom('right', { x: SPACING, y: -50 })).toBe(-90);
  });

  it('does not jump where bearings wrap round', () => {
    expect([turnBetween(175, -175), turnBetween(-175, 175)]).toEqual([10, -10]);
  });
});

describe('a released wheel', () => {
  it.each([
    ['goes back from under half a step', 29, 0, 0],
    ['goes on from over half a step', 31, 0, 1],
    ['keeps several steps', 185, 100, 3],
    ['goes on after a flick', 10, 400, 1],
    ['ignores a quick tremor', 3, 900, 0],
    ['goes back when it is flicked back', 20, -400, 0],
    ['stays at a stop that it overshot a little', 75, 400, 1],
    ['goes on from well past a stop', 85, 400, 2],
  ])('%s, either way round', (_, angle, speed, steps) => {
    expect(stepsAtRelease(angle, speed)).toBeCloseTo(steps);
    expect(stepsAtRelease(-angle, -speed)).toBeCloseTo(-steps);
  });
});
