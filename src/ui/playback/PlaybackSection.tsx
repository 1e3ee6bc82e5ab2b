import { ChevronFirst, ChevronLast } from 'lucide-react';
import { useStore } from 'zustand';
import { SPEEDS } from '../../store/app/settings';
import { timelineIn } from '../../store/workspace/state';
import { useApp, useSetting, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { Select } from '../controls/Select';
import { useMessages } from '../language';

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
