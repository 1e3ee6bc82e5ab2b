/**
 * The goal looks the same in two mirrors, once its colours are renamed. A position and its
 * reflection are therefore equally far from the goal, and only one of them need be stored.
 */
import { GOAL, LAST_PIECE, SLOTS, WHEEL_SLOTS, type Position } from './position';

export interface Mirror {
  /** Where each slot's reflection lies. */
  readonly slots: readonly number[];
  /** What each piece must be called for the reflected goal to be the goal again. */
  readonly names: Uint8Array;
}

function mirror(reflectSlot: (slot: number) => number): Mirror {
  const slots = GOAL.map((_, slot) => reflectSlot(slot));
  const names = new Uint8Array(LAST_PIECE + 1);
  GOAL.forEach((piece, slot) => (names[piece] = GOAL[slots[slot]]));
  return { slots, names };
}

/** The middle shared slot, through which the horizontal axis runs. */
const AXIS_SLOT = 10;

export const LEFT_RIGHT = mirror((slot) => (slot + WHEEL_SLOTS) % SLOTS);

export const TOP_BOTTOM = mirror((slot) => {
  const onWheel = slot % WHEEL_SLOTS;
  return slot - onWheel + ((2 * AXIS_SLOT - onWheel) % WHEEL_SLOTS);
});

export const reflect = (position: Position, { slots, names }: Mirror): Position =>
  slots.map((slot) => names[position[slot]]);
