/** What each stage of the method asks for, on each toy. */
import { range } from '../../lists';
import { applyMoves, movesForSteps } from '../moves';
import { colourOf, DISTINCT_SLOTS, isTriangle, LAST_PIECE, type Position } from '../position';
import { GOALS, type Toy, type Wheels } from '../toys';

export interface StageGoal {
  readonly piece: number;
  /** The slots that must hold that piece. */
  readonly homes: readonly number[];
  /** How often each step makes the trick: 0 for a stage that is done by eye. */
  readonly repeats: 0 | 1 | 2;
}

export interface Method {
  readonly goal: Position;
  /** Each keeps what the earlier ones did. */
  readonly stages: readonly StageGoal[];
}

const CLASSIC: StageGoal[] = [
  { piece: 3, homes: [1, 3], repeats: 0 },
  { piece: 5, homes: [5, 7], repeats: 0 },
  { piece: 7, homes: [13, 15], repeats: 1 },
  { piece: 9, homes: [17, 19], repeats: 1 },
  { piece: 4, homes: [2], repeats: 2 },
  { piece: 6, homes: [6], repeats: 2 },
  { piece: 8, homes: [14], repeats: 2 },
  { piece: 10, homes: [18], repeats: 2 },
  { piece: 2, homes: [10], repeats: 2 },
];

const NOVICE: StageGoal[] = [
  { piece: 3, homes: [1, 3, 5, 7], repeats: 0 },
  { piece: 9, homes: [13, 15, 17, 19], repeats: 1 },
  { piece: 10, homes: [12, 14, 16, 18, 20], repeats: 2 },
];

const CHALLENGER: StageGoal[] = [
  { piece: 1, homes: [1, 3], repeats: 0 },
  { piece: 7, homes: [5, 7], repeats: 0 },
  { piece: 1, homes: [11, 13, 15], repeats: 1 },
  { piece: 2, homes: [0, 2, 12, 14], repeats: 2 },
  { piece: 8, homes: [6, 8, 18, 20], repeats: 2 },
];

/** The Avenger has the classic's stages once its colours are renamed. */
export const METHODS: Readonly<Record<Toy, Method>> = {
  classic: { goal: GOALS.classic, stages: CLASSIC },
  novice: { goal: GOALS.novice, stages: NOVICE },
  challenger: { goal: GOALS.challenger, stages: CHALLENGER },
  avenger: { goal: GOALS.avenger, stages: CLASSIC },
};

export const countHome = ({ piece, homes }: StageGoal, position: Position): number =>
  homes.reduce((count, slot) => count + (position[slot] === piece ? 1 : 0), 0);

/** The index of the first stage that is not done, or the number of stages if all are. */
export function stageAt({ stages }: Method, position: Position): number {
  const index = stages.findIndex((goal) => countHome(goal, position) < goal.homes.length);
  return index < 0 ? stages.length : index;
}

/** Whether more of a stage's pieces are home afterwards, with the earlier stages still done. */
export function placesMore(method: Method, stage: number, before: Position, after: Position) {
  const goal = method.stages[stage];
  return countHome(goal, after) > countHome(goal, before) && stageAt(method, after) >= stage;
}

/** The pieces of this stage and the earlier ones. */
export const piecesUpTo = (method: Method, stage: number): number[] =>
  method.stages.slice(0, stage + 1).map(({ piece }) => piece);

/** With all the other triangles made alike, and all the other separators. */
export function keepingOnly(pieces: readonly number[], position: Position): Position {
  // The stand-in for each shape is its lowest piece that is not kept.
  const standIns = [0, 1].map(function lowest(piece: number): number {
    return pieces.includes(piece) ? lowest(piece + 2) : piece;
  });
  return position.map((piece) => (pieces.includes(piece) ? piece : standIns[piece % 2]));
}

/** The slots whose pieces play no part yet. The last colour of triangle counts once it is home. */
export function slotsThatWait(method: Method, stage: number, position: Position): number[] {
  const pieces = piecesUpTo(method, stage);
  const trianglesAreHome = pieces.some((piece) => !isTriangle(piece));
  return DISTINCT_SLOTS.filter(
    (slot) => !pieces.includes(position[slot]) && !(trianglesAreHome && isTriangle(slot)),
  );
}

// The Avenger's lozenges may lie in any order, so the method gives each colour the place that it is
// nearest to having, and then goes on as for the classic.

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
