/** The shortest way to put some pieces home, whatever becomes of the others. */
import { cached } from '../../lists';
import { finish } from '../../work';
import { applyMove, MOVES, type Move } from '../moves';
import type { Position } from '../position';
import { keyOf } from '../search/keys';
import { TwoWaySearch } from '../search/twoWay';
import { keepingOnly, piecesUpTo, stageAt, type Method, type StageGoal } from './goals';

/** Every position that moves can reach. Only for one with few pieces that can be told apart. */
function arrangementsOf(start: Position): Position[] {
  const found = new Map([[keyOf(start, false), start]]);
  for (const position of found.values()) {
    for (const next of MOVES.map((move) => applyMove(position, move))) {
      found.set(keyOf(next, false), next);
    }
  }
  return [...found.values()];
}

const searches = new Map<StageGoal, TwoWaySearch>();

/** Finishes this stage and the earlier ones. */
export function shortestByEye(method: Method, stage: number, position: Position): Move[] {
  const start = keepingOnly(piecesUpTo(method, stage), position);
  const search = cached(searches, method.stages[stage], () => {
    const positions = arrangementsOf(start).filter((each) => stageAt(method, each) > stage);
    return new TwoWaySearch({ positions });
  });
  return finish(search.solve(start)) ?? [];
}
