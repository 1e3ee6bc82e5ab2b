/** Real toys differ in their paint. It changes the picture and the colours' names, not the numbers. */
import type { Toy } from './toys';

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
