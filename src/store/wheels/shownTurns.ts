/** The moves on show, as the whole turns that a hand would make. */
import type { Stage, Step } from '../../core/wheels/method/steps';
import { turnsOf, type Turn } from '../../core/wheels/moves';
import { isOffSolution, solutionIn, timelineIn, type WorkspaceState } from '../controller/state';
import type { WheelsTypes } from './types';

export const PARTS = ['setUp', 'trick', 'undo'] as const;

export type Part = keyof Step | 'byEye';

export interface ShownTurn extends Turn {
  /** In a solution by the method: the piece that its stage is for, and its part of the step. */
  readonly piece?: number;
  readonly part?: Part;
}

function turnsOfStages(stages: readonly Stage[]): ShownTurn[] {
  let made = 0;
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

/** The method's stages, if the moves on show are those. */
export const stagesIn = (state: WorkspaceState<WheelsTypes>) =>
  state.mode === 'watch' && !isOffSolution(state) ? solutionIn(state)?.stages : undefined;

export function turnsIn(state: WorkspaceState<WheelsTypes>): ShownTurn[] {
  const stages = stagesIn(state);
  return stages ? turnsOfStages(stages) : turnsOf(timelineIn(state).moves);
}

export const endsAfter = ({ from, clicks }: Turn, cursor: number): boolean =>
  from + clicks > cursor;
