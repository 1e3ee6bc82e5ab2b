/** A position as one number: 10 triangles in base 5 and 11 separators in base 6 fit a double. */
import { colourOf, DISTINCT_SLOTS, fromDistinct, isTriangle, type Position } from '../position';

const SLOT_COUNT = DISTINCT_SLOTS.length;
const TRIANGLE_KINDS = 5;
const SEPARATOR_KINDS = 6;
const SEPARATOR_RANGE = SEPARATOR_KINDS ** 11;

/** With `anyColours`, colours are renamed in the order in which their triangles first appear. */
export function keyOf(position: Position, anyColours = false): number {
  const names = anyColours ? [0, 0, 0, 0, 0, 0] : [0, 1, 2, 3, 4, 5];
  let named = 0;
  let triangles = 0;
  let separators = 0;
  for (let slot = 1; slot < SLOT_COUNT; slot += 2) {
    const name = (names[colourOf(position[slot])] ||= ++named);
    triangles = triangles * TRIANGLE_KINDS + name - 1;
  }
  for (let slot = 0; slot < SLOT_COUNT; slot += 2) {
    separators = separators * SEPARATOR_KINDS + names[colourOf(position[slot])];
  }
  return triangles * SEPARATOR_RANGE + separators;
}

export function positionOf(key: number): Position {
  let triangles = Math.floor(key / SEPARATOR_RANGE) | 0;
  let separators = (key - triangles * SEPARATOR_RANGE) | 0;
  const pieces = [...DISTINCT_SLOTS];
  for (let slot = SLOT_COUNT - 1; slot >= 0; slot--) {
    if (isTriangle(slot)) {
      pieces[slot] = 2 * (triangles % TRIANGLE_KINDS) + 1;
      triangles = Math.floor(triangles / TRIANGLE_KINDS);
    } else {
      pieces[slot] = 2 * (separators % SEPARATOR_KINDS);
      separators = Math.floor(separators / SEPARATOR_KINDS);
    }
  }
  return fromDistinct(pieces);
}
