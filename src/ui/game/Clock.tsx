import { useEffect, useState } from 'react';
import type { AnyDesk } from '../../store/workspace/workspace';
import { timePlayed } from '../../store/workspace/state';
import { isUnderWay } from '../../store/game/game';
import { formatTime } from './time';

const TICK_MS = 250;

/** Runs from the first move to the last, and only while the game is in sight. */
export function Clock({ desk }: { desk: AnyDesk }) {
  const start = desk.use(({ game }) => game?.timeline.start);
  const underWay = desk.use(({ game }) => isUnderWay(game));
  const recorded = desk.use(({ game }) => formatTime(game?.milliseconds ?? 0));
  const [running, setRunning] = useState<string | null>(null);

  useEffect(() => {
    if (!underWay) return undefined;
    const follow = () => desk.runClock(!document.hidden);
    const tick = () => setRunning(formatTime(timePlayed(desk.use.getState())));
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', follow);
    follow();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', follow);
      desk.runClock(false);
      setRunning(null);
    };
  }, [desk, start, underWay]);

  return running ?? recorded;
}
