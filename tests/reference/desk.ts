import { onTestFinished, vi } from 'vitest';
import { createDesk } from '../../src/store/workspace/workspace';
import { useNotices } from '../../src/store/app/notices';
import { useResults } from '../../src/store/game/results';
import { useSettings } from '../../src/store/app/settings';
import { timelineOf } from '../../src/store/workspace/timeline';

export const PACE = 1000;

/** A desk for the simplest puzzle: moves are added to a number until it is 0. Timers are fake. */
export function countingDesk({ still = false, ...settings } = {}) {
  vi.useFakeTimers({ now: new Date(2030, 0, 31) });
  vi.stubGlobal('matchMedia', () => ({ matches: still }));
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  useNotices.setState([], true);
  useResults.setState([], true);
  useSettings.setState({ ...useSettings.getInitialState(), coach: false, ...settings });
  return createDesk(
    {
      puzzle: 'wheels',
      sameMove: Object.is,
      isFinished: (start, moves) => moves.reduce((sum, move) => sum + move, start) === 0,
      hasEdits: (draft) => draft === 'edited',
      pace: () => PACE,
    },
    { mode: 'watch', board: timelineOf(3, [-1, -1, -1]), game: null, draft: 'first' },
  );
}
