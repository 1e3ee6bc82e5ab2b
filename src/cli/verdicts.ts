/** The report of `fewest wheels --check`. */
import type { WheelsVerdict } from '../core/wheels/check';
import { verdicts as words } from '../messages/en/verdicts';

/** Of wrong answers in a row, those beyond this many are summed up in one line. */
const MAX_WRONG_IN_A_ROW = 20;

export const caseLine = (verdict: WheelsVerdict, index: number): string =>
  `Case ${index + 1}: ${words.wheels(verdict)}`;

export function* verdictsAsJson(verdicts: readonly WheelsVerdict[]): Generator<string> {
  for (const [index, verdict] of verdicts.entries()) {
    const { kind, ...details } = verdict;
    const message = words.wheels(verdict);
    yield JSON.stringify({ case: index + 1, verdict: kind, ...details, message });
  }
}

export function* verdictsAsText(verdicts: readonly WheelsVerdict[]): Generator<string> {
  const isWrongAnswer = (verdict?: WheelsVerdict) =>
    verdict !== undefined && verdict.kind !== 'right' && verdict.kind !== 'extra';
  let inARow = 0;
  for (const [index, verdict] of verdicts.entries()) {
    inARow = isWrongAnswer(verdict) ? inARow + 1 : 0;
    const unshown = inARow - MAX_WRONG_IN_A_ROW;
    if (unshown > 0 && isWrongAnswer(verdicts.at(index + 1))) continue;
    yield unshown > 1
      ? `Cases ${index + 2 - unshown} to ${index + 1} are wrong too; --json lists them.`
      : caseLine(verdict, index);
  }
  yield words.total(verdicts.filter(({ kind }) => kind === 'right').length, verdicts.length);
}
