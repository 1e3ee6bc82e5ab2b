import { ChevronLeft, ChevronRight, Pause, Play, Undo2 } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { SPEEDS } from '../../store/model/settings';
import { boardIn } from '../../store/controller/state';
import { useApp, useSetting, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { historyKeys, useKeys, type Keys } from '../controls/useKeys';
import { useMessages } from '../language';

export interface PlaybackActions {
  toggle(): void;
  step(direction: 1 | -1): void;
  /** A cursor past the end means the end. */
  seek(cursor: number): void;
}

/** A presenter's remote sends PageUp and PageDown. */
const playbackKeys = ({ toggle, step, seek }: PlaybackActions): Keys => ({
  Space: toggle,
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  PageUp: () => step(-1),
  PageDown: () => step(1),
  Home: () => seek(0),
  End: () => seek(Infinity),
});

/** The transport's keys, for a game or an exercise, which has no transport. */
export const usePlaybackKeys = (actions: PlaybackActions): void =>
  useKeys({ ...playbackKeys(actions), ...historyKeys(actions.step) });

const Speed = memo(() => {
  const { settings } = useApp();
  return (
    <select
      aria-label={useMessages().shell.transport.speed}
      value={useSetting('speed')}
      onChange={({ target }) => settings.set('speed', SPEEDS[target.selectedIndex])}
    >
      {SPEEDS.map((speed) => (
        <option key={speed} value={speed}>{`${speed === 0.5 ? '½' : speed}×`}</option>
      ))}
    </select>
  );
});

export interface TransportProps extends PlaybackActions {
  /** From 0 to `length`. */
  cursor: number;
  length: number;
  isPlaying: boolean;
  /** Which of its buttons is the screen's main action. */
  main?: 'play' | 'forward' | 'none';
}

/** The buttons, scrubber, speed and keys of anything that plays. A page shows one at a time. */
export function Transport(props: TransportProps) {
  const { cursor, length, isPlaying, main = 'play', toggle, step, seek } = props;
  const words = useMessages().shell.transport;
  useKeys(playbackKeys(props));
  return (
    <div className="bar transport" role="group" aria-label={words.label}>
      <Button
        text="never"
        icon={ChevronLeft}
        label={words.back}
        disabled={cursor === 0}
        onClick={() => step(-1)}
      />
      <Button
        look={main === 'play' ? 'primary' : 'plain'}
        text={main === 'play' ? 'always' : 'never'}
        className="filled"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? words.pause : words.play}
        disabled={length === 0}
        onClick={toggle}
      />
      <Button
        look={main === 'forward' ? 'primary' : 'plain'}
        text="never"
        icon={ChevronRight}
        label={words.forward}
        disabled={cursor === length}
        onClick={() => step(1)}
      />
      <div className="scrubber">
        {' '}
        <input
          type="range"
          aria-label={words.scrubber}
          aria-valuetext={words.progress(cursor, length)}
          max={length}
          value={cursor}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      <Speed />
    </div>
  );
}

/** The transport of the moves on the board. Any prop that is given replaces the usual one. */
export function BoardTransport(props: Partial<TransportProps>) {
  const { store, playback } = useWorkspace();
  const { cursor, moves } = useStore(store, boardIn);
  const isPlaying = useStore(store, (state) => state.playingTo === Infinity);
  const { toggle, step, seek } = playback;
  useKeys(historyKeys(step));
  return (
    <Transport length={moves.length} {...{ cursor, isPlaying, toggle, step, seek }} {...props} />
  );
}

/** The way back from moves that are not the solution, whether made by hand or brought by a link. */
export function BackToSolution() {
  return (
    <Button
      icon={Undo2}
      label={useMessages().shell.answer.backToSolution}
      onClick={useWorkspace().backToSolution}
    />
  );
}
