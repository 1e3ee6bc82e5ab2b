/** Results, and the days of the daily puzzle. A day is the player's own date, as in 2030-01-31. */
import type { Puzzle } from '../../core/input';
import { bestFirst, HELPS, type RecordMap, type Result, type ResultRecord } from './records';

export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Noon, which no change of the clocks moves to another date. */
export const dateOf = (day: string): Date => new Date(`${day}T12:00`);

export const isDay = (text: string): boolean => dayOf(dateOf(text)) === text;

export function dayBefore(day: string): string {
  const date = dateOf(day);
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}

/** In another time zone it may be tomorrow already. */
export const hasBegunSomewhere = (day: string, today: string): boolean =>
  isDay(day) && dayBefore(day) <= today;

/** The fewest moves at the first try, with no hint. */
export const isPerfect = ({ moves, par, takeBacks, help }: Result): boolean =>
  moves === par && takeBacks === 0 && help === 'none';

export const resultRecord = (result: Omit<ResultRecord, 'kind' | 'id'>): ResultRecord => ({
  ...result,
  kind: 'result',
  id: ['result', result.puzzle, result.level, result.day, result.help, result.way].join('/'),
});

export const resultsIn = (records: RecordMap, puzzle: Puzzle): ResultRecord[] =>
  [...records.values()].flatMap((record) =>
    record.kind === 'result' && record.puzzle === puzzle ? [record] : [],
  );

export const leastHelpFirst = (a: Result, b: Result): number =>
  HELPS.indexOf(a.help) - HELPS.indexOf(b.help);

/** By level. A result with more help is worth showing only if it beats those with less. */
export function bestResults(results: readonly ResultRecord[]): ResultRecord[] {
  const all = results.filter(({ day }) => day === '');
  const isOutdone = (result: ResultRecord) =>
    all.some(
      (other) =>
        other.level === result.level &&
        other.way === result.way &&
        leastHelpFirst(other, result) < 0 &&
        bestFirst(other, result) <= 0,
    );
  return all
    .filter((result) => !isOutdone(result))
    .toSorted(
      (a, b) => a.level.localeCompare(b.level, 'en', { numeric: true }) || leastHelpFirst(a, b),
    );
}

/** One for each day, the latest first: the one that had the least help. */
export const dailyResults = (results: readonly ResultRecord[]): ResultRecord[] =>
  results
    .filter(({ day }) => day !== '')
    .toSorted((a, b) => b.day.localeCompare(a.day) || leastHelpFirst(a, b))
    .filter(({ day }, at, all) => day !== all[at - 1]?.day);

/** A day, with the minutes by which the player's clock was then behind UTC. */
type LocalDay = Pick<ResultRecord, 'day' | 'zone'>;

/** A flight to the east can skip a date. Summer time, which moves the clock an hour, cannot. */
function follows(later: LocalDay, earlier: LocalDay): boolean {
  const hasFlownEast = (earlier.zone ?? NaN) - (later.zone ?? NaN) > 60;
  const yesterday = dayBefore(later.day);
  return earlier.day >= (hasFlownEast ? dayBefore(yesterday) : yesterday);
}

/** Days in a row with a result. Today does not break the streak before it is over. */
export function streakOf(results: readonly ResultRecord[], today: LocalDay): number {
  const days = dailyResults(results);
  const broken = days.findIndex((result, at) => !follows(days[at - 1] ?? today, result));
  return broken < 0 ? days.length : broken;
}

/** The streak as it stood when this result was won. */
export function streakAt(results: readonly ResultRecord[], won: ResultRecord): number {
  const before = results.filter(({ day, updated }) => day <= won.day && updated <= won.updated);
  return streakOf(before, won);
}
