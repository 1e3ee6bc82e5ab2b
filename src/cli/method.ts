/** `fewest wheels --method`. */
import { isRealAt, positionAt, type Batch } from '../core/wheels/batch';
import { solveByMethod } from '../core/wheels/method/solve';
import { movesOf, type Stage } from '../core/wheels/method/steps';
import { toDigits } from '../core/wheels/notation';
import type { Toy } from '../core/wheels/toys';
import { finish, type Work } from '../core/work';

const inDigits = ({ piece, steps }: Stage) => ({
  piece,
  steps: steps.map(({ setUp, trick, undo }) => ({
    setUp: toDigits(setUp),
    trick: toDigits(trick),
    undo: toDigits(undo),
  })),
});

/** Answers in order, with the field that JSON gains. An unreal position is answered null. */
export function* solveAllByMethod(
  batch: Batch,
  toy: Toy,
  answer: (digits: string | null, index: number, more: object) => void,
): Work<void> {
  for (const index of batch.lines.keys()) {
    const wheels = { toy, position: positionAt(batch, index) };
    const stages = isRealAt(batch, index, toy) ? finish(solveByMethod(wheels)) : null;
    answer(stages && toDigits(movesOf(stages)), index, { stages: stages && stages.map(inDigits) });
    yield (index + 1) / batch.lines.length;
  }
}
