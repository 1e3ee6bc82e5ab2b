/** The moves on show, as the whole turns that a hand would make. */
import type { Stage, Step } from '../../core/wheels/method/steps';
import { turnsOf, type Turn } from '../../core/wheels/moves';
import { boardIn, ownMovesIn, solutionIn, type State } from '../controller/state';
import type { WheelsTypes } from './definition';

export const PARTS = ['setUp', 'trick', 'undo'] as const;

export type Part = keyof Step | 'byEye';

export interface ShownTurn extends Turn {
  readonly isOwn?: boolean;
  /** In a solution by the method: the piece that its stage is for, and its part of the step. */
  readonly piece?: number;
  readonly part?: Part;
}

function turnsOfStages(stages: readonly Stage[], first: number): ShownTurn[] {
  let made = first;
  return stages.flatMap(({ piece, steps }) =>
    steps.flatMap((step) =>
      PARTS.flatMap((name) => {
        const before = made;
        const part: Part = step.trick.length > 0 ? name : 'byEye';
        made += step[name].length;
        return turnsOf(step[name]).map((turn) => ({
          ...turn,
          from: before + turn.from,
          piece,
          part,
        }));
      }),
    ),
  );
}

/** No turn runs on from the person's own moves into the solution. */
export function turnsIn(state: State<WheelsTypes>): ShownTurn[] {
  const [{ moves }, own, stages] = [boardIn(state), ownMovesIn(state), solutionIn(state)?.stages];
  const ownTurns = turnsOf(moves.slice(0, own)).map((turn) => ({ ...turn, isOwn: true }));
  if (stages) return [...ownTurns, ...turnsOfStages(stages, own)];
  const rest = turnsOf(moves.slice(own)).map((turn) => ({ ...turn, from: own + turn.from }));
  return [...ownTurns, ...rest];
}

export const endsAfter = ({ from, clicks }: Turn, cursor: number): boolean =>
  from + clicks > cursor;
