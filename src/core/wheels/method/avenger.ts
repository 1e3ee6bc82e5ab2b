/**
 * The Avenger's lozenges may lie in any order, so the method gives each colour the place that it is
 * nearest to having, and then goes on as for the classic.
 */
import { range } from '../../lists';
import { applyMoves, movesForSteps } from '../moves';
import { colourOf, LAST_PIECE, type Position } from '../position';
import type { Toy, Wheels } from '../toys';

/** In the order of the stages: the classic's triangles, and the first home of each. */
const TRIANGLES = [3, 5, 7, 9, 1];
const FIRST_HOMES = [1, 5, 13, 17, 9];

/** How many triangles from slot 1 on are in pairs, or begin the next pair. */
function pairedRun(position: Position): number {
  if (position[1] !== position[3]) return 1;
  return position[5] === position[7] ? 4 : 3;
}

function avengerNames(position: Position): number[] {
  const turned = range(6).map((clicks) => applyMoves(position, movesForSteps('left', clicks)));
  const best = turned.reduce((a, b) => (pairedRun(b) > pairedRun(a) ? b : a));
  const order = new Set([...FIRST_HOMES.map((slot) => best[slot]), ...TRIANGLES]);
  const names = range(LAST_PIECE + 1);
  [...order].forEach((triangle, index) => {
    names[triangle] = TRIANGLES[index];
    names[triangle + 1] = TRIANGLES[index] + 1;
  });
  return names;
}

const OWN_NAMES = range(LAST_PIECE + 1);

/** What the toy's method calls each piece. Only the Avenger's are renamed. */
export const namesFor = ({ toy, position }: Wheels): readonly number[] =>
  toy === 'avenger' ? avengerNames(position) : OWN_NAMES;

export const renamed = (position: Position, names: readonly number[]): Position =>
  position.map((piece) => names[piece]);

/** The names with which another colour takes this stage's place, as an Avenger's player may choose. */
export function otherNames(toy: Toy, names: readonly number[], stage: number): number[][] {
  if (toy !== 'avenger') return [];
  const own = TRIANGLES[stage];
  return TRIANGLES.slice(stage + 1).map((other) =>
    names.map((name) => {
      if (colourOf(name) === colourOf(own)) return name - own + other;
      return colourOf(name) === colourOf(other) ? name - other + own : name;
    }),
  );
}
