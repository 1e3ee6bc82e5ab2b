/**
 * The taught rule for finding a set-up. It takes more moves than the shortest set-up, but needs no
 * looking ahead, only ever uses one form of the trick, and keeps finished pieces safe by itself.
 */
import { applyMoves } from '../moves';
import { DISTINCT_SLOTS, type Position } from '../position';
import { placesMore, type Method } from './goals';
import { planOf, shortestFirst, turnsFor, type Aim, type Plan } from './plan';
import { isOnWheel, slotAfter, turnBetween } from './sequences';
import { BOTTOM_RIGHT, LOWER_RIGHT, LOWER_SHARED, MIDDLE } from './slots';
import { TOP_LEFT, UPPER_LEFT, UPPER_SHARED } from './slots';
import { movesOfStep } from './stages';
import { repeated, stepOf, TRICK } from './tricks';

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

/** The rule's step for each stray piece of the stage and each empty home, the shortest first. */
export function plansByRule(method: Method, stage: number, position: Position): Plan[] {
  const { piece: kind, homes, repeats } = method.stages[stage];
  const trick = repeated(TRICK, repeats);
  const strays = DISTINCT_SLOTS.filter(
    (slot) => position[slot] === kind && method.goal[slot] !== kind,
  );
  const plans = homes
    .filter((home) => position[home] !== kind)
    .flatMap((home) =>
      strays.map((piece) => {
        const { moves, aims } = turnsFor(
          (repeats === 1 ? triangleAims : separatorAims)(piece, home),
        );
        return planOf({ stage, piece, home, aims, step: stepOf(moves, trick) });
      }),
    );
  // Where separators of one colour are neighbours, as on the Novice, the third may be a finished one.
  return shortestFirst(plans).filter(({ step }) =>
    placesMore(method, stage, position, applyMoves(position, movesOfStep(step))),
  );
}
