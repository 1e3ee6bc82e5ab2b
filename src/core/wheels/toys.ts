/** The colourings in which the mechanism was sold. All have the same slots and moves. */
import { sameItems } from '../lists';
import { GOAL, type Position } from './position';

export const TOYS = ['classic', 'novice', 'challenger', 'avenger'] as const;
export type Toy = (typeof TOYS)[number];

/** What a solver is to reach. */
export interface Target {
  readonly toy: Toy;
  /** Exactly this arrangement. Without it, the toy's own goal. */
  readonly goal?: Position;
}

/** A position, with the toy that it belongs to and the goal that it is to reach. */
export interface Wheels extends Target {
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

export const goalOf = ({ toy, goal }: Target): Position => goal ?? GOALS[toy];

/** Whether the goal is the Avenger's own, in which the five colours may stand in for one another. */
export const hasAnyColours = ({ toy, goal }: Target): boolean => toy === 'avenger' && !goal;

export function isAtGoal(wheels: Wheels): boolean {
  const { position } = wheels;
  if (!hasAnyColours(wheels)) return sameItems(position, goalOf(wheels));
  // Each coloured separator lies between the two triangles of its colour.
  return GOAL.every((piece, slot) => {
    if (piece === 0 || piece % 2 === 1) return true;
    const triangle = position[slot] - 1;
    return position[slot - 1] === triangle && position[slot + 1] === triangle;
  });
}

/** Real toys differ in their paint. It changes the picture and the colours' names, not the numbers. */

// prettier-ignore
export const PAINTS = [
  'grey', 'yellow', 'blue', 'violet', 'green', 'red', 'orange', 'black', 'white',
] as const;

export type Paint = (typeof PAINTS)[number];

/** A paint for each of the six colours that `colourOf` gives. */
export type Paints = readonly Paint[];

const CLASSIC: Paints = ['grey', 'yellow', 'blue', 'violet', 'green', 'red'];

/** The ways in which each toy was painted. The first is the default. */
export const PAINT_PRESETS: Readonly<Record<Toy, readonly Paints[]>> = {
  classic: [CLASSIC, ['grey', 'red', 'yellow', 'blue', 'orange', 'green']],
  novice: [CLASSIC],
  challenger: [CLASSIC.with(0, 'black')],
  avenger: [['white', 'yellow', 'blue', 'black', 'green', 'red'], CLASSIC],
};
