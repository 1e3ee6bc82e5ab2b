/** The moves on show, as the whole turns that a hand would make. */
import { turnsOfStages, type StageTurn } from '../../core/wheels/method/steps';
import { turnsOf, type Turn } from '../../core/wheels/moves';
import { boardIn, ownMovesIn, solutionIn, type State } from '../controller/state';
import type { WheelsTypes } from './definition';

export type ShownTurn = Turn & Partial<StageTurn> & { readonly isOwn?: boolean };

/** No turn runs on from the person's own moves into the solution. */
export function turnsIn(state: State<WheelsTypes>): ShownTurn[] {
  const [{ moves }, own, stages] = [boardIn(state), ownMovesIn(state), solutionIn(state)?.stages];
  const ownTurns = turnsOf(moves.slice(0, own)).map((turn) => ({ ...turn, isOwn: true }));
  const rest = stages ? turnsOfStages(stages) : turnsOf(moves.slice(own));
  return [...ownTurns, ...rest.map((turn) => ({ ...turn, from: own + turn.from }))];
}

export const endsAfter = ({ from, clicks }: Turn, cursor: number): boolean =>
  from + clicks > cursor;
