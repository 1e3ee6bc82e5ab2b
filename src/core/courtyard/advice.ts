/** The hint for a yard that is being painted by hand. */
import { bestAnswer, costsOf, planFor, solveYard } from './solve';
import { colourAt, isFinished, paintworkOf, type Paintwork } from './paintwork';
import type { Stroke, Yard } from './yard';

export interface Advice {
  /** A way to finish from here, or null if there is none. */
  readonly rest: readonly Stroke[] | null;
  /** Once colours are mixed, there may be a shorter way than `rest`. */
  readonly exact: boolean;
  /** Once the fewest strokes are out of reach, how many of those made can be kept. */
  readonly backTo: number | null;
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

/**
 * The shorter of going on in the last colour and starting afresh. Strokes before the last change of
 * colour count only as old paint, so each hint leaves a way that is at least one stroke shorter.
 */
function restOf(yard: Yard, strokes: readonly Stroke[]): Advice['rest'] {
  const paintwork = paintworkOf(yard, strokes);
  if (isFinished(paintwork)) return [];
  const colour = strokes.at(-1)?.colour;
  const change = strokes.findLastIndex((stroke) => stroke.colour !== colour) + 1;
  const oldPaint = change > 0 ? flattened(paintworkOf(yard, strokes.slice(0, change))) : yard;
  const onward = colour ? planFor(paintworkOf(oldPaint, strokes.slice(change)), colour) : null;
  // Starting again in another colour takes at least N strokes, so it seldom needs a look.
  if (onward && onward.length <= yard.size) return onward;
  const afresh = solveYard(flattened(paintwork)).plan;
  return afresh.length === 0 || (onward && onward.length <= afresh.length) ? onward : afresh;
}

export function advise(yard: Yard, strokes: readonly Stroke[]): Advice {
  const par = bestAnswer(costsOf(yard)).strokes;
  const rest = restOf(yard, strokes);
  const exact = rest === null || rest.length <= 1 || hasOneColour(strokes);
  if (parIsInReach(yard, strokes, par)) return { rest, exact, backTo: null };

  // Par, once lost, stays lost, so the last good stroke can be found by halving.
  let [good, bad] = [0, strokes.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (parIsInReach(yard, strokes.slice(0, middle), par)) good = middle;
    else bad = middle;
  }
  return { rest, exact, backTo: good };
}
