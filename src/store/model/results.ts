import type { Puzzle } from '../../core/input';
import type { RecordMap } from '../documents/recordStore';
import { HELPS, type Help } from '../game/helpUsed';

export interface Result {
  readonly puzzle: Puzzle;
  readonly level: string;
  /** The date of a puzzle of the day, and otherwise empty. */
  readonly day: string;
  readonly help: Help;
  readonly byMethod: boolean;
  readonly moves: number;
  readonly par: number;
  readonly milliseconds: number;
}

/** The best result of one level or day, with one kind of help and one way to play. */
export interface ResultRecord extends Result {
  readonly kind: 'result';
  readonly id: string;
  readonly updated: number;
}

export const resultRecord = (result: Result): ResultRecord => ({
  ...result,
  kind: 'result',
  id: ['result', result.puzzle, result.level, result.day, result.help, result.byMethod].join('/'),
  updated: Date.now(),
});

/** By the method, only the time counts. */
const surplus = ({ byMethod, moves, par }: Result): number => (byMethod ? 0 : moves - par);

export const bestFirst = (a: Result, b: Result): number =>
  surplus(a) - surplus(b) || a.milliseconds - b.milliseconds;

export const leastHelpFirst = (a: Result, b: Result): number =>
  HELPS.indexOf(a.help) - HELPS.indexOf(b.help);

export const resultsIn = (records: RecordMap, puzzle: Puzzle): ResultRecord[] =>
  [...records.values()].flatMap((record) =>
    record.kind === 'result' && record.puzzle === puzzle ? [record] : [],
  );

/** By level. A result with more help is worth showing only if it beats those with less. */
export function bestResults(results: readonly Result[]): Result[] {
  const all = results.filter(({ day }) => day === '');
  const isOutdone = (result: Result) =>
    all.some(
      (other) =>
        other.level === result.level &&
        other.byMethod === result.byMethod &&
        leastHelpFirst(other, result) < 0 &&
        bestFirst(other, result) <= 0,
    );
  return all
    .filter((result) => !isOutdone(result))
    .toSorted(
      (a, b) => a.level.localeCompare(b.level, 'en', { numeric: true }) || leastHelpFirst(a, b),
    );
}
