/** The brush, which follows the desk. A step that comes early simply takes over from the last. */
import { motionValue } from 'framer-motion';
import { create } from 'zustand';
import { courtyardDesk } from '../../store/courtyard/desk';
import { timelineIn } from '../../store/workspace/state';
import { prefersStillness } from '../../store/app/settings';
import { glide } from '../motion';

const HAND_MS = 380;

/** The rest of each step of playback is left for looking at the next two tiles. */
const SHARE_OF_PACE = 0.62;

/** Anything quicker would only flicker. */
const MIN_MS = 30;

/** How far along its line the brush is. It runs from 1 down to 0 when a stroke is taken back. */
export const swept = motionValue(0);

/** The index of the stroke under the brush, while there is one. */
export const useSweeping = create<number | null>(() => null);

function stop(): void {
  swept.jump(0);
  useSweeping.setState(null, true);
}

courtyardDesk.use.subscribe((state, earlier) => {
  const [now, before] = [timelineIn(state), timelineIn(earlier)];
  if (now.start === before.start && now.cursor === before.cursor && state.mode === earlier.mode) {
    if (!state.stepped) stop();
    return;
  }
  const milliseconds = state.playing ? SHARE_OF_PACE * courtyardDesk.pace() : HAND_MS;
  if (!state.stepped || milliseconds < MIN_MS || prefersStillness()) return stop();

  const forwards = now.cursor > before.cursor;
  const index = Math.min(now.cursor, before.cursor);
  // A stroke that is taken back half way turns round where it is.
  if (useSweeping.getState() !== index) swept.jump(forwards ? 0 : 1);
  useSweeping.setState(index, true);
  glide(swept, forwards ? 1 : 0, { duration: milliseconds, ease: 'easeInOut' }, stop);
});
