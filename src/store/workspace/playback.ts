import type { StoreApi } from 'zustand';
import { timelineIn, type DeskState } from './state';
import { prefersStillness, useSettings } from '../app/settings';
import { isAtEnd, withCursor, type Timeline } from './timeline';

/** With reduced motion there is nothing to wait for, only a moment to see each position. */
const STILL_PACE = 160;

/** Moves a desk's cursor, by hand or on a beat. `show` makes a timeline the desk's current one. */
export function createPlayback<Start, Move, Draft>(
  { getState: get, setState: set }: StoreApi<DeskState<Start, Move, Draft>>,
  show: (next: Timeline<Start, Move>, stepped: boolean) => void,
  normalPace: (start: Start) => number,
) {
  const timeline = () => timelineIn(get());
  const showAt = (cursor: number, stepped: boolean) =>
    show(withCursor(timeline(), cursor), stepped);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    clearTimeout(timer);
    if (get().playing) set({ playing: false });
  }

  function pace(): number {
    const normal = normalPace(timeline().start);
    const { speed } = useSettings.getState();
    return (prefersStillness() ? Math.min(normal, STILL_PACE) : normal) / speed;
  }

  function tick(): void {
    showAt(timeline().cursor + 1, true);
    if (isAtEnd(timeline())) pause();
    else timer = setTimeout(tick, pace());
  }

  function play(): void {
    pause();
    const rewinds = isAtEnd(timeline());
    // In a game, the next move after a rewind would throw away all that were made.
    if (timeline().moves.length === 0 || (rewinds && get().mode === 'play')) return;
    if (rewinds) showAt(0, false);
    set({ playing: true });
    if (rewinds) timer = setTimeout(tick, pace());
    else tick();
  }

  function seek(cursor: number): void {
    pause();
    showAt(cursor, false);
  }

  function step(direction: 1 | -1): void {
    pause();
    showAt(timeline().cursor + direction, true);
  }

  return { timeline, pace, play, pause, seek, step };
}
