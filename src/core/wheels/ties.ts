/**
 * Positions with several shortest solutions that differ in more than the direction of a half turn.
 * They are too rare to find by shuffling, so they are built outwards from where the solutions meet.
 */
import { range, sameItems } from '../lists';
import { shuffled, type Random } from '../random';
import type { Work } from '../work';
import { positionAtDistance } from './deal';
import { applyMove, inverse, MOVES, positionsAlong } from './moves';
import { GOAL, type Position } from './position';
import type { WheelsSolver } from './solver/solvers';

/** No position nearer to the goal has a tie, so no solutions part later than this before it. */
export const NEAREST_TIE = 8;

/** Where equal pieces lie suitably, two sequences of this length do the same, as 1432 and 4123. */
const SHORT_TIE = 4;

export const TIE_PLACES = ['first-half', 'middle', 'second-half'] as const;
type TiePlace = (typeof TIE_PLACES)[number];

interface Tie {
  /** Where the ways part. */
  readonly start: Position;
  /** In digits, the smallest first. */
  readonly ways: string[];
}

/** All the positions that have several shortest ways of this length to `end`. */
function tiesBefore(end: Position, length: number): Tie[] {
  const seen = new Set([end.join()]);
  let level: Tie[] = [{ start: end, ways: [''] }];
  for (let depth = 0; depth < length; depth++) {
    const next = new Map<string, Tie>();
    for (const move of MOVES) {
      for (const tie of level) {
        const start = applyMove(tie.start, inverse(move));
        const key = start.join();
        if (seen.has(key)) continue;
        const ways = tie.ways.map((way) => `${move}${way}`).filter((way) => !/333|444/.test(way));
        next.set(key, { start, ways: [...(next.get(key)?.ways ?? []), ...ways] });
      }
    }
    for (const key of next.keys()) seen.add(key);
    level = [...next.values()];
  }
  return level.filter(({ ways }) => ways.length > 1);
}

let nearest: Tie[] | undefined;
const nearestTies = (): Tie[] => (nearest ??= tiesBefore(GOAL, NEAREST_TIE));

const differsAtBothEnds = ({ ways: [one, other] }: Tie): boolean =>
  one[0] !== other[0] && one.at(-1) !== other.at(-1);

/** The moves by which the first two ways come to where they meet again. */
function lastDifference({ ways: [one, other] }: Tie): string {
  const at = range(one.length).findLastIndex((index) => one[index] !== other[index]);
  return one[at] + other[at];
}

/** A position whose solution comes to `target` after exactly this many moves, if there is one. */
function* positionBefore(
  solver: WheelsSolver,
  target: Position,
  moves: number,
  random: Random,
): Work<Position | null> {
  if (moves === 0) return target;
  for (const move of shuffled(MOVES, random)) {
    const before = applyMove(target, inverse(move));
    if ((yield* solver.shortest(before))[0] !== move) continue;
    const position = yield* positionBefore(solver, before, moves - 1, random);
    if (position) return position;
  }
  return null;
}

/**
 * Positions whose solutions end in one of the nearest ties, one for each last difference. A table
 * built from the goal chooses by that difference, so with any order of moves it gets one wrong.
 */
export function* tiesForEveryOrder(
  solver: WheelsSolver,
  distance: number,
  random: Random,
): Work<Position[]> {
  const found = new Map<string, Position>();
  for (const tie of shuffled(nearestTies(), random)) {
    if (found.has(lastDifference(tie))) continue;
    const position = yield* positionBefore(solver, tie.start, distance - NEAREST_TIE, random);
    if (position) found.set(lastDifference(tie), position);
  }
  return [...found.values()];
}

/** The first move that a tie covers, and how many it covers. */
function spanOf(place: TiePlace, distance: number): [first: number, length: number] {
  const latest = distance - NEAREST_TIE;
  if (place === 'first-half') return [0, SHORT_TIE];
  if (place === 'second-half' || latest === 0) return [latest, NEAREST_TIE];
  return [Math.min(latest, (distance - SHORT_TIE) >> 1), SHORT_TIE];
}

/** `distance` is at least `NEAREST_TIE`. */
export function* positionWithTie(
  solver: WheelsSolver,
  distance: number,
  place: TiePlace,
  random: Random,
): Work<Position> {
  const [first, length] = spanOf(place, distance);
  const rest = distance - first - length;
  for (;;) {
    const end = yield* positionAtDistance(solver, rest, random);
    const ties = rest === 0 ? nearestTies() : tiesBefore(end, length);
    for (const { start } of shuffled(ties.filter(differsAtBothEnds), random)) {
      const along = positionsAlong(start, yield* solver.shortest(start));
      if (!sameItems(along.at(length) ?? [], end)) continue;
      const position = yield* positionBefore(solver, start, first, random);
      if (position) return position;
    }
  }
}
