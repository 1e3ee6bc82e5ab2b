import type { CourtyardVerdict } from '../../core/courtyard/check';
import { formatAnswer } from '../../core/courtyard/solve';
import type { Unreadable } from '../../core/output';
import type { Tally, WheelsVerdict } from '../../core/wheels/check';
import { counted } from '../plural';

const costOf = (colour: number, cost: number | null): string =>
  cost === null
    ? `the yard cannot be finished in colour ${colour}`
    : `colour ${colour} takes ${counted(cost, 'stroke')}`;

const whereUnreadable = ({ column, character }: Unreadable): string =>
  character === '' ? 'It ends too soon.' : `It goes wrong at character ${column}, “${character}”.`;

export const verdicts = {
  total: ({ right, cases, extraLines }: Tally) =>
    `${right} of ${cases} right${extraLines > 0 ? `, and ${counted(extraLines, 'extra line')}` : ''}`,
  emptyLine: 'The output has an empty line before an answer. A judge may refuse that.',
  wheels(it: WheelsVerdict): string {
    const { found, expected } = it;
    switch (it.kind) {
      case 'right':
        return 'Right.';
      case 'not-shortest':
        return `${found} solves it, but is not the shortest. Expected ${expected}.`;
      case 'not-smallest':
        return `${found} is shortest, but not the smallest number. Expected ${expected}.`;
      case 'over-limit':
        return `${found} solves it, but ${counted(found.length, 'move')} is over the limit. Expected ${expected}.`;
      case 'does-not-solve':
        return `${found} does not solve it. Expected ${expected}.`;
      case 'denies-solution':
        return `Wrongly says that there is no solution. Expected ${expected}.`;
      case 'missing':
        return `The line is missing. Expected ${expected}.`;
      case 'extra':
        return it.count > 1
          ? `${counted(it.count, 'extra line')}, starting with “${found}”.`
          : `An extra line: “${found}”.`;
      case 'unreadable':
        return `An unreadable line: “${found}”. ${whereUnreadable(it)} Expected ${expected}.`;
    }
  },
  courtyard(it: CourtyardVerdict): string {
    const example = `A right answer is ${formatAnswer(it.best)}.`;
    switch (it.kind) {
      case 'right':
        return 'Right.';
      case 'missing':
        return `The answer is missing. ${example}`;
      case 'unreadable':
        return `An unreadable line: expected two numbers, but found “${it.found}”. ${whereUnreadable(it)} ${example}`;
      case 'extra':
        return `Extra output after the two numbers: “${it.found}”.`;
      case 'denies-solution':
        return `Wrongly says that the yard cannot be finished. ${example}`;
      case 'claims-solution':
        return `The count is wrong: no colour can finish this yard. ${example}`;
      case 'wrong-count':
        return `The count is wrong: the fewest is ${it.best.strokes}, not ${it.claim.strokes}, and ${costOf(it.claim.colour, it.cost)}. ${example}`;
      case 'wrong-colour':
        return `The count is right, but the colour is wrong: ${costOf(it.claim.colour, it.cost)}. ${example}`;
      case 'no-such-colour':
        return `The count is right, but the colour is wrong: ${it.claim.colour} is not in 1..${it.colours}. ${example}`;
    }
  },
};
