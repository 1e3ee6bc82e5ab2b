import type { AnyDesk } from '../../store/workspace/workspace';
import { historyKeys, useKeys } from '../controls/useKeys';

export const togglePlayback = (desk: AnyDesk): void =>
  desk.use.getState().playing ? desk.pause() : desk.play();

export const usePlaybackKeys = (desk: AnyDesk): void =>
  useKeys({
    Space: () => togglePlayback(desk),
    ArrowLeft: () => desk.step(-1),
    ArrowRight: () => desk.step(1),
    Home: () => desk.seek(0),
    End: () => desk.seek(Infinity),
    ...historyKeys(desk.step),
  });
