/** The exact hint for a yard that is being painted by hand. */
import { colourAt, isFinished, paintworkOf, type Paintwork } from './paintwork';
import { planFor } from './plan';
import { solveYard } from './solve';
import type { Stroke, Yard } from './yard';

export interface Advice {
  /** A shortest way to finish from here; `mixed` once the strokes have more than one colour. */
  readonly rest: readonly Stroke[] | 'impossible' | 'mixed';
  /** Once par is out of reach, how many of the strokes made can be kept without losing it. */
  readonly keep: number | null;
}

function flattened(paintwork: Paintwork): Yard {
  const { size, tiles } = paintwork.yard;
  const colours = tiles.map((_, at) => colourAt(paintwork, Math.floor(at / size), at % size));
  return { ...paintwork.yard, tiles: colours };
}

const hasOneColour = (strokes: readonly Stroke[]): boolean =>
  strokes.every(({ colour }) => colour === strokes[0].colour);

/** A stroke in any but the final colour is wasted, so par needs the first colour throughout. */
function parIsInReach(yard: Yard, strokes: readonly Stroke[], par: number): boolean {
  if (strokes.length === 0) return true;
  if (!hasOneColour(strokes)) return false;
  const rest = planFor(paintworkOf(yard, strokes), strokes[0].colour);
  return rest !== null && strokes.length + rest.length === par;
}

function shortestRest(paintwork: Paintwork): Advice['rest'] {
  const { strokes } = paintwork;
  if (isFinished(paintwork)) return [];
  if (!hasOneColour(strokes)) return 'mixed';
  const onward = strokes.length > 0 ? planFor(paintwork, strokes[0].colour) : null;
  // Starting again in another colour takes at least N strokes, so it seldom needs a look.
  if (onward && onward.length <= paintwork.yard.size) return onward;
  const afresh = solveYard(flattened(paintwork)).plan;
  if (afresh.length === 0) return onward ?? 'impossible';
  return onward && onward.length <= afresh.length ? onward : afresh;
}

export function advise(yard: Yard, strokes: readonly Stroke[], par: number): Advice {
  const rest = shortestRest(paintworkOf(yard, strokes));
  if (typeof rest !== 'string' && strokes.length + rest.length === par) return { rest, keep: null };

  // Par, once lost, stays lost, so the last good stroke can be found by halving.
  let [good, bad] = [0, strokes.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (parIsInReach(yard, strokes.slice(0, middle), par)) good = middle;
    else bad = middle;
  }
  return { rest, keep: good };
}
