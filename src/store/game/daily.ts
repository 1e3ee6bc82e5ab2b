/** The puzzle of the day: its results, the streak, and the news that there is a new one. */
import type { SharedStores } from '../controller/shared';
import { dayBefore, dayOf } from '../model/days';
import { leastHelpFirst, type Result } from '../model/results';

const CHECK_MS = 30_000;

/** One for each day, the latest first: the one that had the least help. */
export const dailyResults = (results: readonly Result[]): Result[] =>
  results
    .filter(({ day }) => day !== '')
    .toSorted((a, b) => b.day.localeCompare(a.day) || leastHelpFirst(a, b))
    .filter(({ day }, at, all) => day !== all[at - 1]?.day);

/** Days in a row with a result. Today does not break the streak before it is over. */
export function streakOf(results: readonly Result[], today: string): number {
  const days = new Set(results.map(({ day }) => day));
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) {
    streak++;
  }
  return streak;
}

export function announceNewDays(shared: SharedStores, signal: AbortSignal, play: () => void): void {
  const { page, settings, notices, host } = shared;

  function check(): void {
    if (host.window.document.hidden) return;
    const today = dayOf(new Date());
    const lastVisit = settings.get('lastVisit');
    if (today !== page.getState().today) page.setState({ today });
    if (today === lastVisit) return;
    settings.set('lastVisit', today);
    if (lastVisit === '') return;
    notices.show({
      topic: 'daily',
      tone: 'info',
      text: (t) => t.game.daily.isNew,
      action: { label: (t) => t.game.daily.play, run: play },
    });
  }

  const timer = setInterval(check, CHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  host.window.addEventListener('visibilitychange', check, { signal });
  check();
}
