import { COMMON_DISTANCE } from '../../core/wheels/deal';
import type { Position } from '../../core/wheels/position';
import type { ResultOf } from '../../worker/protocol';
import { solver, tellOfTrouble } from '../app/worker';

let cancels = 0;

export function cancelDeal(): void {
  cancels++;
  solver.cancel('deal-wheels');
}

/** At that distance, or at random if it is null. A later deal takes the place of this one. */
export function deal(
  seed: string,
  distance: number | null,
  end: (dealt: ResultOf<'dealWheels'>) => void,
): void {
  cancelDeal();
  const ticket = cancels;
  function ask(hardest?: readonly Position[]): void {
    if (ticket !== cancels) return;
    solver.ask('deal-wheels', 'dealWheels', { seed, distance, hardest }, { end });
  }
  if (distance === null || distance <= COMMON_DISTANCE) return ask();
  // Few games need the list of the hardest positions, so the first screen does without it.
  import('../../core/wheels/hardest').then(
    ({ HARDEST }) => ask(HARDEST),
    () => tellOfTrouble('failed'),
  );
}
