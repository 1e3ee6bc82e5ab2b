/** What `fewest stress` needs to know of each puzzle. */
import { deflateSync } from 'node:zlib';
import { checkCourtyard } from '../../core/courtyard/check';
import { costsOf } from '../../core/courtyard/solve';
import { MAX_LINK_LENGTH, packYard } from '../../core/courtyard/link';
import { testYards } from '../../core/courtyard/samples';
import { seededYards, smallerYards } from '../../core/courtyard/stress';
import { formatYard, type Yard } from '../../core/courtyard/yard';
import type { Batch } from '../../core/wheels/batch';
import { checkWheels, claimedMoves } from '../../core/wheels/check';
import { contestInput } from '../../core/wheels/contest';
import { positionParameter, type Position } from '../../core/wheels/position';
import { CONTEST_LIMIT } from '../../core/wheels/moves';
import { testLists } from '../../core/wheels/samples';
import { WheelsSolver } from '../../core/wheels/solver/solvers';
import { seededLists, smallerLists } from '../../core/wheels/stress';
import { finish } from '../../core/work';
import { verdicts as words } from '../../messages/en/verdicts';
import { caseLine } from '../wheels';

export interface Mistake {
  readonly reason: string;
  /** Which of the input's cases is answered wrongly, where it can have several. */
  readonly index?: number;
  /** The moves that the program gave for that case. */
  readonly answer?: string;
}

export interface StressPuzzle<Input> {
  /** The seconds allowed for one input by default: a few times what a plain solution needs. */
  readonly timeout: number;
  /** It begins with the statement's example. */
  readonly testSet: readonly Input[];
  /** Endless. */
  readonly seeded: Iterable<Input>;
  smaller(input: Input): Iterable<Input>;
  /** Each of the input's cases as an input of its own. */
  cases(input: Input): Input[];
  /** Of an input with several cases. */
  halves(input: Input): Input[];
  format(input: Input): string;
  /** Null if the output is right. */
  judge(input: Input, output: string): Mistake | null;
  /** The app's route to one case; null if it is too large for a link. */
  route(input: Input, mistake?: Mistake): string | null;
}

export const courtyardStress = (seed: string): StressPuzzle<Yard> => ({
  timeout: 3,
  testSet: testYards(seed).map(({ yard }) => yard),
  seeded: seededYards(seed),
  smaller: smallerYards,
  cases: (yard) => [yard],
  halves: () => [],
  format: formatYard,
  judge(yard, output) {
    const verdict = checkCourtyard(costsOf(yard), output);
    return verdict.kind === 'right' ? null : { reason: words.courtyard(verdict) };
  },
  route(yard) {
    const packed = deflateSync(packYard({ yard, strokes: [] })).toString('base64url');
    return packed.length > MAX_LINK_LENGTH ? null : `#/courtyard?v=1&yard=${packed}`;
  },
});

const batchOf = (positions: readonly Position[]): Batch => ({
  pieces: Uint8Array.from(positions.flat()),
  lines: Int32Array.from(positions, (_, index) => index + 2),
  problems: new Map(),
});

export function wheelsStress(seed: string): StressPuzzle<readonly Position[]> {
  const solver = new WheelsSolver();
  const [example, ...others] = finish(testLists(solver, seed));
  // Most wrong programs fail on ties, so those run first.
  const rank = ({ name }: typeof example) => (name.startsWith('ties') ? 0 : 1);
  const lists = [example, ...others.toSorted((a, b) => rank(a) - rank(b))];
  return {
    timeout: 5,
    testSet: lists.map(({ positions }) => positions),
    seeded: seededLists(solver, seed),
    smaller: (positions) => smallerLists(solver, positions),
    cases: (positions) => positions.map((position) => [position]),
    halves: (list) => [list.slice(0, list.length >> 1), list.slice(list.length >> 1)],
    format: contestInput,
    judge(positions, output) {
      const verdicts = finish(checkWheels(solver, batchOf(positions), output, CONTEST_LIMIT));
      const index = verdicts.findIndex(({ kind }) => kind !== 'right');
      if (index < 0) return null;
      const { kind, found } = verdicts[index];
      const answer = (kind !== 'extra' && claimedMoves(found)) || undefined;
      return { reason: caseLine(verdicts[index], index), index, answer };
    },
    route(positions, mistake) {
      // A crash or an extra line belongs to no case, and gets the last.
      const position = positions[Math.min(mistake?.index ?? Infinity, positions.length - 1)];
      const answer = mistake?.answer ? `&answer=${mistake.answer}` : '';
      return `#/wheels?${positionParameter(position)}${answer}`;
    },
  };
}
