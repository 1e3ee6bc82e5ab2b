import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SPEEDS } from '../../store/model/settings';
import type { Playback } from '../../store/controller/playback';
import { timelineIn } from '../../store/controller/state';
import { isAtEnd } from '../../store/model/timeline';
import { useApp, useSetting, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { Select } from '../controls/choices';
import { Section } from '../controls/Section';
import { historyKeys, useKeys } from '../controls/useKeys';
import { useMessages } from '../language';

export const usePlaybackKeys = ({ toggle, step, seek }: Playback): void =>
  useKeys({
    Space: toggle,
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => seek(0),
    End: () => seek(Infinity),
    ...historyKeys(step),
  });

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

const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value === 0.5 ? '½' : value}×` }));

function Scrubber() {
  const words = useMessages().shell.transport;
  const { store, playback } = useWorkspace();
  const { cursor, moves } = useStore(store, timelineIn);
  return (
    <div className="row">
      <Button
        text="never"
        icon={ChevronFirst}
        label={words.start}
        onClick={() => playback.seek(0)}
      />
      <input
        type="range"
        aria-label={words.scrubber}
        aria-valuetext={words.progress(cursor, moves.length)}
        max={moves.length}
        value={cursor}
        onChange={(event) => playback.seek(event.target.valueAsNumber)}
      />
      <Button
        text="never"
        icon={ChevronLast}
        label={words.end}
        onClick={() => playback.seek(Infinity)}
      />
    </div>
  );
}

export function PlaybackSection() {
  const words = useMessages().shell.transport;
  const { settings } = useApp();
  const speed = useSetting('speed');
  return (
    <Section name="playback" title={words.section}>
      <Scrubber />
      <Select
        label={words.speed}
        options={SPEED_OPTIONS}
        value={speed}
        onChange={(chosen) => settings.set('speed', chosen)}
      />
    </Section>
  );
}

/** The way back from moves that are not the solution, whether made by hand or brought by a link. */
export function BackToSolution() {
  const { store, playback, setVariant } = useWorkspace();
  const detour = useStore(store, (state) => state.detour);
  return (
    <Button
      icon={Undo2}
      label={useMessages().shell.answer.backToSolution}
      onClick={() => (detour ? playback.seek(detour.from) : setVariant(store.getState().variant))}
    />
  );
}
