/** A solution's steps as panels: turn by turn, by the method's stages, or many turns at a time. */
import { range, sameItems } from '../../core/lists';
import { movesOf, type Stage, type Step } from '../../core/wheels/method/steps';
import { applyMoves, isClockwise, turnsOf, wheelOf } from '../../core/wheels/moves';
import type { Move, Turn } from '../../core/wheels/moves';
import { colourOf, DISTINCT_SLOTS, isTriangle } from '../../core/wheels/position';
import { isAtGoal } from '../../core/wheels/toys';
import type { Words } from '../illustration';
import type { Panel } from '../page';
import { wheelsScene } from './scene';
import type { WheelsView } from './view';

/** With more turns than this, pictures of each would be too small for one page. */
export const MAX_PICTURED_TURNS = 29;
const MAX_GROUPS = 11;
const MAX_TURNS_IN_GROUP = 30;

const draw = (view: WheelsView) => wheelsScene(view, 'light');

export const after = (start: WheelsView, moves: readonly Move[]): WheelsView => ({
  ...start,
  position: applyMoves(start.position, moves),
});

const letterOf = ({ move, clicks }: Turn) =>
  `${wheelOf(move) === 'left' ? 'L' : 'R'}${clicks > 1 ? clicks : ''}${isClockwise(move) ? '' : "'"}`;

/** As in `L R2'`. */
export const toLetters = (moves: readonly Move[]): string => turnsOf(moves).map(letterOf).join(' ');

/** With twice the space before each turn, which is easier to follow on paper. */
const spaced = (line: string) => line.replace(/ (?=[LR(])/g, '\u00a0 ');

export const endCaption = (start: WheelsView, moves: readonly Move[], t: Words): string =>
  t.solution.wheels.end(moves.length, isAtGoal(after(start, moves)));

/** Each picture shows the wheels before its turn. */
export function turnPanels(start: WheelsView, moves: readonly Move[], t: Words): Panel[] {
  const panels = turnsOf(moves).map((turn, at) => ({
    number: String(at + 1),
    caption: t.solution.turn(turn),
    scene: draw({ ...after(start, moves.slice(0, turn.from)), arrow: turn }),
  }));
  return [...panels, { caption: endCaption(start, moves, t), scene: draw(after(start, moves)) }];
}

/** Each picture shows the wheels after its turns. If there are very many, the last are only counted. */
export function groupPanels(start: WheelsView, moves: readonly Move[], t: Words): Panel[] {
  const turns = turnsOf(moves);
  const size = Math.min(MAX_TURNS_IN_GROUP, Math.ceil(turns.length / MAX_GROUPS));
  const count = Math.min(MAX_GROUPS, Math.ceil(turns.length / size));
  const panels = range(count).map((at) => {
    const isLast = at === count - 1;
    const { from } = turns[at * size];
    const end = isLast ? moves.length : turns[(at + 1) * size].from;
    const isListed = !isLast || turns.length <= count * size;
    return {
      number: String(at + 1),
      caption: t.solution.wheels.moveRange(from + 1, end),
      details: [isListed ? spaced(toLetters(moves.slice(from, end))) : t.solution.wheels.unlisted],
      scene: draw(after(start, moves.slice(0, end))),
    };
  });
  return [{ caption: t.solution.start, scene: draw(start) }, ...panels];
}

/** A doubled trick is written once, as in `(L R L' R')2`. */
function trickLetters(trick: readonly Move[]): string {
  const half = trick.slice(0, trick.length / 2);
  return sameItems(trick, [...half, ...half]) ? `(${toLetters(half)})2` : toLetters(trick);
}

function stepLines(step: Step, t: Words): string[] {
  if (step.trick.length === 0) return [toLetters(step.setUp)];
  return (['setUp', 'trick', 'undo'] as const)
    .filter((part) => step[part].length > 0)
    .map(
      (part) =>
        `${t.solution.wheels.parts[part]}: ${(part === 'trick' ? trickLetters : toLetters)(step[part])}`,
    );
}

export function stageWords({ paints, position }: WheelsView, { piece, steps }: Stage, t: Words) {
  const { stage, done } = t.solution.wheels;
  const isAlone = DISTINCT_SLOTS.filter((slot) => position[slot] === piece).length === 1;
  const separators = isAlone ? 'separator' : 'separators';
  return {
    caption: stage(paints[colourOf(piece)], isTriangle(piece) ? 'triangles' : separators),
    details: steps.length > 0 ? steps.flatMap((step) => stepLines(step, t)) : [done],
  };
}

/** Each picture shows the wheels after its stage, with the pieces of later stages dimmed. */
export function stagePanels(start: WheelsView, stages: readonly Stage[], t: Words): Panel[] {
  const panels = stages.map((stage, at) => {
    const [done, later] = [stages.slice(0, at + 1), stages.slice(at + 1)];
    const view = after(start, movesOf(done));
    // Pieces with no stage of their own come home with the last stage of their shape.
    const waits = (piece: number) =>
      done.every((each) => each.piece !== piece) &&
      later.some((each) => isTriangle(each.piece) === isTriangle(piece));
    const dimmed = DISTINCT_SLOTS.filter((slot) => waits(view.position[slot]));
    const scene = draw({ ...view, dimmed, forPaper: true });
    const { caption, details } = stageWords(start, stage, t);
    return { number: String(at + 1), caption, details: details.map(spaced), scene };
  });
  return [{ caption: t.solution.start, scene: draw(start) }, ...panels];
}
