/** The colourings in which the mechanism was sold. All have the same slots and moves. */
import { GOAL, isSolved, type Position } from './position';

export const TOYS = ['classic', 'novice', 'challenger', 'avenger'] as const;
export type Toy = (typeof TOYS)[number];

/** A position, with the toy that it belongs to. */
export interface Wheels {
  readonly toy: Toy;
  readonly position: Position;
}

/** The Avenger's goal is one of 120: its five lozenges may lie in any order. */
export const GOALS: Readonly<Record<Toy, Position>> = {
  classic: GOAL,
  novice: [4, 3, 4, 3, 4, 3, 4, 3, 4, 3, 4, 3, 10, 9, 10, 9, 10, 9, 10, 9, 10, 3, 4, 3],
  challenger: [2, 1, 2, 1, 0, 7, 8, 7, 8, 7, 0, 1, 2, 1, 2, 1, 0, 7, 8, 7, 8, 7, 0, 1],
  avenger: GOAL,
};

/** No position of the toy is further from its goal. */
export const GREATEST_DISTANCE: Readonly<Record<Toy, number>> = {
  classic: 26,
  novice: 18,
  challenger: 19,
  avenger: 22,
};

export const isToy = (name: unknown): name is Toy => TOYS.some((toy) => toy === name);

export function isAtGoal({ toy, position }: Wheels): boolean {
  if (toy === 'classic') return isSolved(position);
  if (toy !== 'avenger') return GOALS[toy].every((piece, slot) => piece === position[slot]);
  // Each coloured separator lies between the two triangles of its colour.
  return GOAL.every((piece, slot) => {
    if (piece === 0 || piece % 2 === 1) return true;
    const triangle = position[slot] - 1;
    return position[slot - 1] === triangle && position[slot + 1] === triangle;
  });
}
