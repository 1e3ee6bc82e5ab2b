/** The recipes that the lessons teach, as plans that a player can be part of the way through. */
import { sameItems, startsWith } from '../../lists';
import {
  applyMoves,
  inverse,
  isClockwise,
  moveOf,
  movesForSteps,
  turnsOf,
  wheelOf,
  type Move,
  type Wheel,
} from '../moves';
import { DISTINCT_SLOTS, WHEEL_SLOTS, type Position } from '../position';
import { LEFT_RIGHT, TOP_BOTTOM } from '../symmetry';
import type { Aim, Mistake } from './hints';
import { countHome, placesMore, type Method } from './stages';
import {
  addMove,
  BOTTOM_RIGHT,
  CLICKS,
  isOnWheel,
  LOWER_RIGHT,
  LOWER_SHARED,
  MIDDLE,
  movesOfStep,
  PARTS,
  repeated,
  simplified,
  slotAfter,
  stepOf,
  TOP_LEFT,
  TRICK,
  turnBetween,
  UPPER_LEFT,
  UPPER_SHARED,
  wayBetween,
  withoutLastTurn,
  type Step,
} from './steps';

/** A recipe works as well upside down, or with the wheels exchanged, or both. */
export interface Mirror {
  readonly upsideDown: boolean;
  readonly sideways: boolean;
}

const MIRRORS: readonly Mirror[] = [
  { upsideDown: true, sideways: false },
  { upsideDown: false, sideways: true },
  { upsideDown: true, sideways: true },
];

export function mirroredSlot(slot: number, mirror?: Mirror): number {
  const flipped = mirror?.upsideDown ? TOP_BOTTOM.slots[slot] : slot;
  const image = mirror?.sideways ? LEFT_RIGHT.slots[flipped] : flipped;
  return image < DISTINCT_SLOTS.length ? image : image - WHEEL_SLOTS;
}

function mirroredWheel(wheel: Wheel, mirror?: Mirror): Wheel {
  if (!mirror?.sideways) return wheel;
  return wheel === 'left' ? 'right' : 'left';
}

/** One mirror turns clockwise into anticlockwise, and the second turns it back. */
function mirroredMove(move: Move, mirror?: Mirror): Move {
  const isReversed = mirror?.upsideDown !== mirror?.sideways;
  return moveOf(mirroredWheel(wheelOf(move), mirror), isClockwise(move) !== isReversed);
}

export interface Plan {
  readonly stage: number;
  /** The slot of the piece to move, and the slot that it is to reach. */
  readonly piece: number;
  readonly home: number;
  readonly step: Step;
  /** The taught recipe, turn by turn; empty if the set-up follows none. */
  readonly recipe: readonly Aim[];
  /** Those of its turns that need any move. */
  readonly aims: readonly Aim[];
  /** The mirror in which the recipe is seen, if it is made as its mirror image. */
  readonly mirror?: Mirror;
  /** The moves that lead back to the step after a mistake. */
  readonly back: Move[];
  /** What is left of the step after those. */
  readonly left: Step;
}

type Purpose = Pick<Plan, 'stage' | 'piece' | 'home' | 'mirror'>;

/** The fields are named because V8 is many times slower to add fields to a spread object. */
export const planOf = ({ stage, piece, home, mirror }: Purpose, step: Step): Plan => ({
  stage,
  piece,
  home,
  mirror,
  step,
  recipe: [],
  aims: [],
  back: [],
  left: step,
});

/** Its set-up meets the recipe's aims in order. Without a trick, that is the whole step. */
export function planByRecipe(purpose: Purpose, recipe: readonly Aim[], trick: Move[] = []): Plan {
  const setUp: Move[] = [];
  const aims: Aim[] = [];
  for (const aim of recipe) {
    const turn = turnBetween(aim.wheel, slotAfter(aim.slot, setUp), aim.to);
    if (turn.length > 0) aims.push(aim);
    setUp.push(...turn);
  }
  return { ...planOf(purpose, stepOf(setUp, trick)), recipe, aims };
}

export const movesLeft = ({ back, left }: Plan): Move[] => [...back, ...movesOfStep(left)];

export const shortestFirst = (plans: readonly Plan[]): Plan[] =>
  plans.toSorted((a, b) => movesLeft(a).length - movesLeft(b).length);

/** The plan after its next move; null if this is another. */
export function advanced(plan: Plan, move: Move): Plan | null {
  if (movesLeft(plan)[0] !== move) return null;
  if (plan.back.length > 0) return { ...plan, back: plan.back.slice(1) };
  const { left } = plan;
  const part = PARTS.find((each) => left[each].length > 0) ?? 'undo';
  return { ...plan, left: { ...left, [part]: left[part].slice(1) } };
}

/** The plan after a move that will have to be taken back. */
export const strayed = (plan: Plan, move: Move): Plan => ({
  ...plan,
  back: simplified([inverse(move), ...plan.back]),
});

/** Why a move that was not the plan's next is wrong. */
export function mistakeIn({ step, left, aims }: Plan, move: Move): Mistake {
  const wheel = wheelOf(move);
  if (left.setUp.length > 0) {
    const aim = aims.at(-turnsOf(left.setUp).length);
    return aim ? { kind: 'wrongWheel', aim } : { kind: 'otherSetUp' };
  }
  if (left.trick.length > 0) {
    const made = step.trick.length - left.trick.length;
    if (move === step.trick[made - 1]) return { kind: 'extraClick' };
    if (made === TRICK.length) return { kind: 'trickOnce' };
    return { kind: 'trickOrder', click: (made % TRICK.length) + 1, due: left.trick[0] };
  }
  const due = left.undo.at(0);
  const last = [...step.trick, ...step.undo].at(-left.undo.length - 1);
  if (due && wheelOf(due) === wheel) return { kind: 'undoWay', wheel };
  const hasBegun = left.undo.length < step.undo.length;
  if (!due || (hasBegun && move === last)) return { kind: 'undoTooFar', wheel };
  return { kind: hasBegun && due === last ? 'undoTooShort' : 'undoOrder', wheel: wheelOf(due) };
}

/** A player may go round either way or overshoot, so the last turn made may have any size. */
function isWithinSetUp(setUp: readonly Move[], made: readonly Move[]): boolean {
  const before = withoutLastTurn(made);
  if (made.length === 0) return true;
  if (setUp.length <= before.length || !startsWith(setUp, before)) return false;
  return wheelOf(setUp[before.length]) === wheelOf(made[before.length]);
}

function leftAfterSetUp(step: Step, made: readonly Move[]): Step | null {
  const { setUp, trick, undo } = step;
  const whole = [...setUp];
  for (const [count, move] of [...trick, ...undo].entries()) {
    if (sameItems(made, whole)) {
      const undone = Math.max(0, count - trick.length);
      return { setUp: [], trick: trick.slice(count), undo: undo.slice(undone) };
    }
    addMove(whole, move);
  }
  // A half turn may be undone either way round.
  if (made.length > whole.length) return null;
  const rest = wayBetween(made, whole);
  const isOnWay = rest.length <= undo.length && made.length + rest.length === whole.length;
  return isOnWay ? { setUp: [], trick: [], undo: rest } : null;
}

/** What is left of a step after these simplified moves; null if they are not on its way. */
export function leftOf(step: Step, made: readonly Move[]): Step | null {
  if (!isWithinSetUp(step.setUp, made)) return leftAfterSetUp(step, made);
  const left = { ...step, setUp: wayBetween(made, step.setUp) };
  const isDirect = made.length + left.setUp.length === step.setUp.length;
  return isDirect ? left : (leftAfterSetUp(step, made) ?? left);
}

// The taught rule for the stages done by eye. The left wheel's triangles are gathered in a row, one
// at a time: the row's last goes to the top of the left wheel, and the right wheel brings the next
// to the upper shared slot, beside it. At the end the whole row is turned home.

const LEFT_TRIANGLES = [1, 3, 5, 7, 9, 11];

/** The slot this many triangles further clockwise on the left wheel. */
const onwards = (slot: number, triangles: number): number => (slot + 2 * triangles) % WHEEL_SLOTS;

/** The slots, from `first` on, that hold the wanted pieces in order. */
function rowFrom(first: number, wanted: readonly number[], position: Position): number[] {
  const slots = wanted.map((_, index) => onwards(first, index));
  const end = slots.findIndex((slot, index) => position[slot] !== wanted[index]);
  return end < 0 ? slots : slots.slice(0, end);
}

function aimsToJoin(slot: number, last: number | undefined): Aim[] {
  const join: Aim = { what: 'piece', slot, wheel: 'right', to: UPPER_SHARED };
  if (last === undefined) return [join];
  const makeRoom: Aim = { what: 'row', slot: last, wheel: 'left', to: TOP_LEFT };
  // A piece two beyond the row comes into the lower shared slot as the row goes to the top.
  if (!isOnWheel(slot, 'left') || slot === onwards(last, 2)) return [makeRoom, join];
  return [
    { what: 'piece', slot, wheel: 'left', to: LOWER_SHARED },
    { what: 'piece', slot, wheel: 'right', to: BOTTOM_RIGHT },
    makeRoom,
    join,
  ];
}

/** Makes the longest row one longer, or turns it home if it is whole. */
export function gatheringPlan({ stages }: Method, position: Position): Plan {
  const places = stages.flatMap(({ piece, homes, repeats }, stage) =>
    repeats === 0 ? homes.map((home) => ({ stage, piece, home })) : [],
  );
  const wanted = places.map(({ piece }) => piece);
  const rows = LEFT_TRIANGLES.map((first) => rowFrom(first, wanted, position));
  const length = Math.max(...rows.map((row) => row.length));
  const { stage, piece, home } = places[Math.min(length, places.length - 1)];
  const plans = rows
    .filter((row) => row.length === length)
    .flatMap((row) => {
      if (length === places.length) {
        const slot = row[length - 1];
        return [
          planByRecipe({ stage, piece: slot, home }, [
            { what: 'row', slot, wheel: 'left', to: home },
          ]),
        ];
      }
      return DISTINCT_SLOTS.filter((slot) => position[slot] === piece && !row.includes(slot)).map(
        (slot) => planByRecipe({ stage, piece: slot, home }, aimsToJoin(slot, row.at(-1))),
      );
    });
  return shortestFirst(plans)[0];
}

// The taught rule for finding a set-up. It takes more moves than the shortest set-up, but needs no
// looking ahead, only ever uses one form of the trick, and keeps finished pieces safe by itself.

/**
 * The piece enters the left wheel just behind its top pair. So that pair, whose colours are alike,
 * is the other one that the trick swaps.
 */
function triangleAims(piece: number, home: number): Aim[] {
  const enter: Aim = { what: 'piece', slot: piece, wheel: 'right', to: UPPER_SHARED };
  const arrive: Aim = { what: 'piece', slot: piece, wheel: 'left', to: LOWER_SHARED };
  const homeAfterEntry = slotAfter(home, turnBetween('right', piece, UPPER_SHARED));
  if (homeAfterEntry === BOTTOM_RIGHT) return [enter, arrive];
  return [
    enter,
    { what: 'piece', slot: piece, wheel: 'left', to: TOP_LEFT },
    { what: 'home', slot: home, wheel: 'right', to: BOTTOM_RIGHT },
    arrive,
  ];
}

/** The home's wheel turns last. So the third separator is the home's neighbour, which is a grey's place. */
function separatorAims(piece: number, home: number): Aim[] {
  const wheel = isOnWheel(home, 'left') ? 'left' : 'right';
  const aims: Aim[] = [];
  if (isOnWheel(piece, wheel)) {
    aims.push({ what: 'piece', slot: piece, wheel, to: MIDDLE });
  } else if (home === MIDDLE && piece !== LOWER_RIGHT) {
    aims.push({ what: 'home', slot: home, wheel, to: UPPER_LEFT });
  }
  if (wheel === 'left') {
    aims.push({ what: 'piece', slot: piece, wheel: 'right', to: LOWER_RIGHT });
    aims.push({ what: 'home', slot: home, wheel, to: MIDDLE });
  } else {
    aims.push({ what: 'piece', slot: piece, wheel: 'left', to: UPPER_LEFT });
    aims.push({ what: 'home', slot: home, wheel, to: LOWER_RIGHT });
  }
  return aims;
}

/** The recipe's step for each stray piece of the stage and each empty home, the shortest first. */
export function plansByRecipe(
  method: Method,
  stage: number,
  position: Position,
  mirror?: Mirror,
): Plan[] {
  const { piece: kind, homes, repeats } = method.stages[stage];
  const trick = repeated(TRICK, repeats).map((move) => mirroredMove(move, mirror));
  const image = (slot: number) => mirroredSlot(slot, mirror);

  function planBetween(piece: number, home: number): Plan {
    const aims = (repeats === 1 ? triangleAims : separatorAims)(image(piece), image(home));
    const recipe = aims.map(({ what, slot, wheel, to }) => ({
      what,
      slot: image(slot),
      wheel: mirroredWheel(wheel, mirror),
      to: image(to),
    }));
    return planByRecipe({ stage, piece, home, mirror }, recipe, trick);
  }

  const strays = DISTINCT_SLOTS.filter(
    (slot) => position[slot] === kind && method.goal[slot] !== kind,
  );
  const plans = homes
    .filter((home) => position[home] !== kind)
    .flatMap((home) => strays.map((piece) => planBetween(piece, home)));
  // Where separators of one colour are neighbours, as on the Novice, the third may be a finished one.
  return shortestFirst(plans).filter(({ step }) =>
    placesMore(method, stage, position, applyMoves(position, movesOfStep(step))),
  );
}

/** Until the right wheel has a finished pair, turning it alone spoils nothing and needs no undoing. */
function plansByOneTurn(method: Method, stage: number, position: Position): Plan[] {
  const goal = method.stages[stage];
  return CLICKS.map((clicks) => movesForSteps('right', clicks))
    .map((moves) => ({ moves, after: applyMoves(position, moves) }))
    .filter(({ after }) => placesMore(method, stage, position, after))
    .toSorted(
      (a, b) =>
        countHome(goal, b.after) - countHome(goal, a.after) || a.moves.length - b.moves.length,
    )
    .map(({ moves, after }) => {
      const [home] = goal.homes.filter((slot) => after[slot] === goal.piece);
      const slot = slotAfter(home, moves.map(inverse));
      return planByRecipe({ stage, piece: slot, home }, [
        { what: 'piece', slot, wheel: 'right', to: home },
      ]);
    });
}

/**
 * The steps that the lesson on shortcuts advises, the best first. All are in one mirror, or a slip
 * would be read as the start of a longer recipe in another, and the letters would move.
 */
export function plansWithShortcuts(method: Method, stage: number, position: Position): Plan[] {
  const recipes = [undefined, ...MIRRORS].flatMap((mirror) =>
    plansByRecipe(method, stage, position, mirror),
  );
  const plans = [...plansByOneTurn(method, stage, position), ...shortestFirst(recipes)];
  return plans.filter(({ mirror }) => mirror === plans[0].mirror);
}
