/** What `npm run census` found. */
import counts from './data/counts.json';
import packed from './data/hardest.json';
import { isReal } from './faults';
import { fromDistinct, LAST_PIECE, type Position } from './position';
import type { Target, Toy } from './toys';

/** How many positions of each toy lie at each distance from its own goal. */
export const POSITIONS_AT: Readonly<Record<Toy, readonly number[]>> = counts;

/** How many positions a search from the goal alone reaches, level by level. */
export interface Census {
  readonly counts: readonly number[];
  /** Another goal has no census. That of the usual goal with the same pieces stands in for it. */
  readonly isEstimate: boolean;
}

export function censusFor(target: Target): Census {
  if (!target.goal) return { counts: POSITIONS_AT[target.toy], isEstimate: false };
  const toy = isReal(target.goal, 0, 'classic') ? 'classic' : target.toy;
  return { counts: POSITIONS_AT[toy], isEstimate: true };
}

export const countWithin = (levels: readonly number[], distance = Infinity): number =>
  levels.slice(0, distance + 1).reduce((sum, count) => sum + count, 0);

/** The classic's positions furthest from its goal. They are stored as one digit for each piece. */
export const HARDEST: readonly Position[] = /* @__PURE__ */ packed.map((digits) =>
  fromDistinct(Array.from(digits, (digit) => parseInt(digit, LAST_PIECE + 1))),
);
