import { useEffect, useState } from 'react';
import { timePlayed, type AnyDesk } from '../../store/desk';

const TICK_MS = 250;

export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Runs from the first move to the last, and only while the game is in sight. */
export function Clock({ desk }: { desk: AnyDesk }) {
  const start = desk.use(({ game }) => game?.timeline.start);
  const underWay = desk.use(({ game }) => !!game && !game.won && game.timeline.moves.length > 0);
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
