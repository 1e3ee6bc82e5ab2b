import { useEffect, useState } from 'react';
import { clamp } from '../../core/lists';
import { useSetting } from '../appContext';
import type { TransportProps } from './Transport';

/** Plays an explanation of `length` steps, which is not saved. The result is `Transport`'s props. */
export function usePlayer(
  length: number,
  stepMs: number | ((cursor: number) => number),
  playsAtOnce = false,
): TransportProps {
  const speed = useSetting('speed');
  const [state, setState] = useState({ cursor: 0, isPlaying: playsAtOnce });
  const cursor = Math.min(state.cursor, length);
  const isPlaying = state.isPlaying && cursor < length;
  const delay = (typeof stepMs === 'number' ? stepMs : stepMs(cursor)) / speed;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(setState, delay, { cursor: cursor + 1, isPlaying });
    return () => clearTimeout(timer);
  }, [cursor, isPlaying, delay]);

  const seek = (to: number) => setState({ cursor: clamp(to, 0, length), isPlaying: false });

  function toggle(): void {
    if (isPlaying) seek(cursor);
    else setState({ cursor: cursor < length ? cursor + 1 : 0, isPlaying: true });
  }

  return { cursor, length, isPlaying, toggle, seek, step: (by) => seek(cursor + by) };
}
