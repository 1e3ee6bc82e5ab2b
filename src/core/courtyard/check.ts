/** Judges another program's output. Any best colour is right. */
import { unreadableAt, type Unreadable } from '../output';
import { excerpt } from '../text/problem';
import { bestAnswer, type Answer, type Costs } from './solve';

export type CourtyardVerdict = { readonly best: Answer } & (
  | { kind: 'right' | 'missing' }
  | { kind: 'extra'; found: string }
  | ({ kind: 'unreadable' } & Unreadable)
  | { kind: 'denies-solution' | 'claims-solution' }
  /** `cost` is what the claimed colour really takes: null if impossible, or if there is none. */
  | { kind: 'wrong-count' | 'wrong-colour'; claim: Answer; cost: number | null }
  | { kind: 'no-such-colour'; claim: Answer; colours: number }
);

const QUOTED_WORDS = 16;

/** Line breaks count as spaces, since the two numbers may stand on two lines. */
function unreadableIn(output: string): Unreadable {
  const words = output.trim().split(/\s+/, QUOTED_WORDS).join(' ');
  return unreadableAt(words, /^\d{1,9}( \d{0,9})?/.exec(words)?.[0].length ?? 0);
}

export function checkCourtyard(costs: Costs, output: string): CourtyardVerdict {
  const best = bestAnswer(costs);
  const [first, second = '', extra] = output.trim().split(/\s+/, 3);
  if (first === '') return { kind: 'missing', best };
  if (![first, second].every((word) => /^\d{1,9}$/.test(word))) {
    return { kind: 'unreadable', ...unreadableIn(output), best };
  }
  if (extra !== undefined) return { kind: 'extra', found: excerpt(extra), best };

  const claim = { strokes: Number(first), colour: Number(second) };
  const denies = claim.strokes === 0 && claim.colour === 0;
  if (best.strokes === 0) return { kind: denies ? 'right' : 'claims-solution', best };
  if (denies) return { kind: 'denies-solution', best };
  const cost = costs[claim.colour - 1] ?? null;
  if (claim.strokes !== best.strokes) return { kind: 'wrong-count', claim, cost, best };
  if (claim.colour < 1 || claim.colour > costs.length) {
    return { kind: 'no-such-colour', claim, colours: costs.length, best };
  }
  return cost === best.strokes
    ? { kind: 'right', best }
    : { kind: 'wrong-colour', claim, cost, best };
}
