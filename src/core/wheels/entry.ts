/** A position that is being entered from a real toy, piece by piece. It may have blanks. */
import { range } from '../lists';
import { countOf, faultsOf, type Fault } from './faults';
import {
  BLANK,
  colourOf,
  DISTINCT_SLOTS,
  LAST_PIECE,
  pieceFor,
  SLOTS,
  withPiece,
} from './position';
import { GOALS, type Toy, type Wheels } from './toys';

export const blankWheels = (toy: Toy): Wheels => ({ toy, position: Array(SLOTS).fill(BLANK) });

export const blanksIn = ({ position }: Wheels): number[] =>
  DISTINCT_SLOTS.filter((slot) => position[slot] === BLANK);

/** The kinds of piece that the toy has, in the order for entering them: the plain ones last. */
export const piecesOf = (toy: Toy): number[] =>
  [...range(LAST_PIECE).map((index) => index + 1), 0].filter((piece) => GOALS[toy].includes(piece));

export const coloursOf = (toy: Toy): number[] => [...new Set(piecesOf(toy).map(colourOf))];

/** Below 0 if there are too many. */
export const piecesLeft = ({ toy, position }: Wheels, piece: number): number =>
  countOf(GOALS[toy], piece) - countOf(position, piece);

export const coloursLeft = (wheels: Wheels): number[] => [
  ...new Set(
    piecesOf(wheels.toy)
      .filter((piece) => piecesLeft(wheels, piece) > 0)
      .map(colourOf),
  ),
];

/** What no further tap on a blank could put right. */
export const certainFaults = ({ toy, position }: Wheels): Fault[] =>
  faultsOf(position, toy).filter((fault) => {
    if (fault.kind === 'piece-count') return fault.found > fault.expected;
    return fault.kind !== 'wrong-shape' || fault.piece !== BLANK;
  });

/** The slots that hold a misplaced piece, or one of which there are too many. */
export const faultySlots = (wheels: Wheels): number[] =>
  certainFaults(wheels).flatMap((fault) =>
    fault.kind === 'piece-count'
      ? DISTINCT_SLOTS.filter((slot) => wheels.position[slot] === fault.piece)
      : [fault.slot],
  );

/** Null if the toy has no piece of that colour in the slot's shape. */
export function withColour(wheels: Wheels, slot: number, colour: number): Wheels | null {
  const piece = pieceFor(slot, colour);
  if (piece === null || !GOALS[wheels.toy].includes(piece)) return null;
  return { ...wheels, position: withPiece(wheels.position, slot, piece) };
}

/** Fills the blanks once only one colour is left for them. */
export function withLastColour(wheels: Wheels): Wheels {
  const [colour, another] = coloursLeft(wheels);
  if (colour === undefined || another !== undefined) return wheels;
  if (certainFaults(wheels).length > 0) return wheels;
  return blanksIn(wheels).reduce((sofar, slot) => withColour(sofar, slot, colour) ?? sofar, wheels);
}

export function withSwap(wheels: Wheels, a: number, b: number): Wheels {
  const { position } = wheels;
  return { ...wheels, position: withPiece(withPiece(position, a, position[b]), b, position[a]) };
}
