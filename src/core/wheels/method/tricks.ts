/** The trick in its eight forms, and every step that a set-up makes of it. */
import { inverse, MOVES, movesForSteps, wheelOf, WHEELS, type Move } from '../moves';
import type { Position } from '../position';
import { CLICKS, sourcesOf, undoingOf } from './sequences';
import type { Step } from './stages';

/** The form that the lessons teach. It is enough by itself. */
export const TRICK: readonly Move[] = [1, 2, 3, 4];

/** One wheel, the other, the first back, the second back. The first of them is `TRICK`. */
export const TRICK_FORMS: readonly Move[][] = MOVES.flatMap((first) =>
  MOVES.filter((second) => wheelOf(second) !== wheelOf(first)).map((second) => [
    first,
    second,
    inverse(first),
    inverse(second),
  ]),
);

export const repeated = (trick: readonly Move[], repeats: number): Move[] =>
  Array.from({ length: repeats }, () => trick).flat();

export const stepOf = (setUp: Move[], trick: Move[]): Step => ({
  setUp,
  trick,
  undo: undoingOf(setUp),
});

/** All sequences of up to this many turns, the shortest first. */
function setUpsOf(turns: number): Move[][] {
  const setUps: Move[][] = [[]];
  for (let turn = 0, longest = setUps; turn < turns; turn++) {
    longest = longest.flatMap((moves) =>
      WHEELS.filter(
        (wheel) => moves.length === 0 || wheel !== wheelOf(moves[moves.length - 1]),
      ).flatMap((wheel) => CLICKS.map((clicks) => [...moves, ...movesForSteps(wheel, clicks)])),
    );
    setUps.push(...longest);
  }
  return setUps.sort((a, b) => a.length - b.length);
}

export interface Effect {
  readonly step: Step;
  /** For each slot, the slot from which the step fills it. */
  readonly sources: readonly number[];
}

export const rearranged = (position: Position, sources: readonly number[]): Position =>
  sources.map((slot) => position[slot]);

/** Every step whose set-up has up to this many turns, the shortest first. */
export function allSteps(repeats: number, turns: number): Effect[] {
  const tricks = TRICK_FORMS.map((form) => repeated(form, repeats));
  const byTrick = tricks.map(sourcesOf);
  return setUpsOf(turns).flatMap((setUp) => {
    const undo = undoingOf(setUp);
    const [bySetUp, byUndo] = [sourcesOf(setUp), sourcesOf(undo)];
    return tricks.map((trick, form) => ({
      step: { setUp, trick, undo },
      sources: byUndo.map((slot) => bySetUp[byTrick[form][slot]]),
    }));
  });
}
