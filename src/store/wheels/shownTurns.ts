/** The moves on show, as the whole turns that a hand would make. */
import { turnsOfStages, type Stage, type StageTurn } from '../../core/wheels/method/steps';
import { turnsOf, type Move, type Turn } from '../../core/wheels/moves';
import { boardIn, ownMovesIn, solutionIn, type State } from '../controller/state';
import type { WheelsTypes } from './definition';

export type ShownTurn = Turn & Partial<StageTurn> & { readonly isOwn?: boolean };

/** No turn runs on from the person's own moves into the solution. */
export function shownTurns(
  moves: readonly Move[],
  own: number,
  stages?: readonly Stage[],
): ShownTurn[] {
  const ownTurns = turnsOf(moves.slice(0, own)).map((turn) => ({ ...turn, isOwn: true }));
  const rest = stages ? turnsOfStages(stages) : turnsOf(moves.slice(own));
  return [...ownTurns, ...rest.map((turn) => ({ ...turn, from: own + turn.from }))];
}

export const turnsIn = (state: State<WheelsTypes>): ShownTurn[] =>
  shownTurns(boardIn(state).moves, ownMovesIn(state), solutionIn(state)?.stages);

export const endsAfter = ({ from, clicks }: Turn, cursor: number): boolean =>
  from + clicks > cursor;
