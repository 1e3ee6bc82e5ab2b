/**
 * The taught rule for the stages done by eye. The left wheel's triangles are gathered in a row, one
 * at a time: the row's last goes to the top of the left wheel, and the right wheel brings the next
 * to the upper shared slot, beside it. At the end the whole row is turned home.
 */
import { DISTINCT_SLOTS, WHEEL_SLOTS, type Position } from '../position';
import type { Method } from './goals';
import { planOf, shortestFirst, turnsFor, type Aim, type Plan } from './plan';
import { isOnWheel } from './sequences';
import { BOTTOM_RIGHT, LOWER_SHARED, TOP_LEFT, UPPER_SHARED } from './slots';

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

function planFor(stage: number, piece: number, home: number, wanted: Aim[]): Plan {
  const { moves, aims } = turnsFor(wanted);
  return planOf({ stage, piece, home, aims, step: { setUp: moves, trick: [], undo: [] } });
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
        return [planFor(stage, slot, home, [{ what: 'row', slot, wheel: 'left', to: home }])];
      }
      return DISTINCT_SLOTS.filter((slot) => position[slot] === piece && !row.includes(slot)).map(
        (slot) => planFor(stage, slot, home, aimsToJoin(slot, row.at(-1))),
      );
    });
  return shortestFirst(plans)[0];
}
