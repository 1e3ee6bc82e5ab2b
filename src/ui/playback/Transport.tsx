import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { timelineIn } from '../../store/workspace/state';
import { isAtEnd } from '../../store/workspace/timeline';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { usePlaybackKeys } from './usePlaybackKeys';

interface Props {
  /** Whether a button among the children is the main one, and not Play. */
  isSecondary?: boolean;
  children?: ReactNode;
}

export function Transport({ isSecondary, children }: Props) {
  const words = useMessages().shell.transport;
  const { store, playback } = useWorkspace();
  const atStart = useStore(store, (state) => timelineIn(state).cursor === 0);
  const atEnd = useStore(store, (state) => isAtEnd(timelineIn(state)));
  const isPlaying = useStore(store, (state) => state.playingTo === Infinity);
  usePlaybackKeys(playback);

  return (
    <div className="bar" role="group" aria-label={words.label}>
      <Button
        text="never"
        icon={ChevronLeft}
        label={words.back}
        disabled={atStart}
        onClick={() => playback.step(-1)}
      />
      <Button
        look={isSecondary ? 'plain' : 'primary'}
        text={isSecondary ? 'never' : 'always'}
        className={isSecondary ? 'filled' : 'filled main'}
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? words.pause : words.play}
        disabled={atStart && atEnd}
        onClick={playback.toggle}
      />
      <Button
        text="never"
        icon={ChevronRight}
        label={words.forward}
        disabled={atEnd}
        onClick={() => playback.step(1)}
      />
      {children}
    </div>
  );
}
