import type { Playback } from '../../store/workspace/playback';
import { historyKeys, useKeys } from '../controls/useKeys';

export const usePlaybackKeys = ({ toggle, step, seek }: Playback): void =>
  useKeys({
    Space: toggle,
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => seek(0),
    End: () => seek(Infinity),
    ...historyKeys(step),
  });
