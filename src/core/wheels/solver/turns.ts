/**
 * The solver goes by whole *turns*. A turn is 1 to 5 steps of one wheel, costs 1 to 3 moves, and is
 * followed by a turn of the other wheel, so nothing is tried that could not be shortest.
 */

/** The five turns, cheapest first. Those at even indices go one way round, and the rest the other. */
export const STEPS = [1, 5, 2, 4, 3];
export const COSTS = [1, 1, 2, 2, 3];
export const HALF_TURN = 3;

/** Each turn in moves, for the left wheel and the right. A half turn takes its smaller digits. */
export const DIGITS = [
  ['1', '3', '11', '33', '111'],
  ['4', '2', '44', '22', '222'],
];
export const [LEFT, RIGHT] = [0, 1];

/** How many times more sequences of turns there are for each further move. */
export const GROWTH = 2.83;
