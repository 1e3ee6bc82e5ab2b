import { shuffled, type Random } from '../random';
import { applyMove, MOVES } from './moves';
import { DISTINCT_SLOTS, fromDistinct, GOAL, isTriangle, type Position } from './position';
import { GOALS, type Toy } from './toys';

/** Every arrangement of the pieces can be solved, so a fair shuffle is a uniform position. */
export function randomPosition(random: Random, toy: Toy = 'classic'): Position {
  const pieces = DISTINCT_SLOTS.map((slot) => GOALS[toy][slot]);
  const triangles = shuffled(pieces.filter(isTriangle), random);
  const separators = shuffled(
    pieces.filter((piece) => !isTriangle(piece)),
    random,
  );
  return fromDistinct(
    DISTINCT_SLOTS.map((slot) => (isTriangle(slot) ? triangles : separators)[slot >> 1]),
  );
}

/** The goal after this many random moves, some of which may cancel. */
export function scrambled(moves: number, random: Random): Position {
  let position = GOAL;
  for (let made = 0; made < moves; made++) position = applyMove(position, MOVES[random(4)]);
  return position;
}
