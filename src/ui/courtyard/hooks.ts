/** What every page of the courtyard reads from the store. */
import { useLayoutEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { isFinished, paintworkOf } from '../../core/courtyard/paintwork';
import { goalScene } from '../../picture/courtyard/scene';
import { prefersReducedMotion } from '../../store/model/host';
import { boardIn } from '../../store/controller/state';
import { createAnimatedNumber } from '../animatedNumber';
import { useApp, useTheme } from '../appContext';

export const useCourtyard = () => useApp().workspaces.courtyard;

export type Courtyard = ReturnType<typeof useCourtyard>;

const BY_HAND_MS = 380;
const SLOWEST_MS = 700;

/** The rest of each step of playback is left for looking at the next two tiles. */
const SHARE_OF_PACE = 0.62;

/** In under three frames the roller would only flicker, at the cost of a second render a step. */
const MIN_MS = 50;

/** The strokes as the picture has them: one that is still under the roller is not yet made. */
export function useStrokeAnimation() {
  const { host } = useApp();
  const { store, playback } = useCourtyard();
  // It runs from 1 down to 0 when a stroke is taken back.
  const [progress] = useState(createAnimatedNumber);
  const [animated, setAnimated] = useState<number | null>(null);

  useLayoutEffect(() => {
    let running: number | null = null;
    function stop(): void {
      setAnimated((running = null));
      progress.jump(0);
    }
    const unsubscribe = store.subscribe((state, earlier) => {
      const [now, before] = [boardIn(state), boardIn(earlier)];
      if (!state.stepped || now.start !== before.start) return stop();
      if (now.cursor === before.cursor) return;
      const duration =
        state.playingTo === null
          ? BY_HAND_MS
          : Math.min(SLOWEST_MS, SHARE_OF_PACE * playback.pace());
      if (duration < MIN_MS || prefersReducedMotion(host)) return stop();

      const forwards = now.cursor > before.cursor;
      const index = Math.min(now.cursor, before.cursor);
      // A stroke that is taken back half way turns round where it is.
      if (running !== index) progress.jump(forwards ? 0 : 1);
      setAnimated((running = index));
      void progress.moveTo(forwards ? 1 : 0, { duration, ease: 'easeInOut' }, stop);
    });
    return () => {
      unsubscribe();
      progress.stop();
    };
  }, [store, playback, host, progress]);

  const { start: yard, moves, cursor } = useStore(store, boardIn);
  const made = animated ?? cursor;
  const strokes = useMemo(() => moves.slice(0, made), [moves, made]);
  const underRoller = animated === null ? undefined : moves.at(animated);
  const solved = !underRoller && isFinished(paintworkOf(yard, strokes));
  return { yard, strokes, underRoller, solved, progress: progress.value };
}

export function useGoalPicture(colour: number | null) {
  const theme = useTheme();
  return useMemo(() => goalScene(colour, theme), [colour, theme]);
}
