import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { AnyDesk } from '../../store/workspace/workspace';
import { timelineIn } from '../../store/workspace/state';
import { SPEEDS, useSettings } from '../../store/app/settings';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { togglePlayback, usePlaybackKeys } from './usePlaybackKeys';

export function Transport({ desk }: { desk: AnyDesk }) {
  const words = useMessages().shell.transport;
  const { cursor, moves } = desk.use(timelineIn);
  const playing = desk.use((state) => state.playing);
  const speed = useSettings((settings) => settings.speed);
  usePlaybackKeys(desk);

  const back = { look: 'quiet', text: 'never', disabled: cursor === 0 } as const;
  const ahead = { ...back, disabled: cursor === moves.length };
  const progress = words.progress(cursor, moves.length);

  return (
    <div className="bar transport" role="group" aria-label={words.label}>
      <div className="transport-buttons">
        <Button {...back} icon={ChevronFirst} label={words.start} onClick={() => desk.seek(0)} />
        <Button {...back} icon={ChevronLeft} label={words.back} onClick={() => desk.step(-1)} />
        <Button
          look="primary"
          text="never"
          className="round"
          icon={playing ? Pause : Play}
          label={playing ? words.pause : words.play}
          disabled={moves.length === 0}
          onClick={() => togglePlayback(desk)}
        />
        <Button {...ahead} icon={ChevronRight} label={words.forward} onClick={() => desk.step(1)} />
        <Button
          {...ahead}
          icon={ChevronLast}
          label={words.end}
          onClick={() => desk.seek(Infinity)}
        />
      </div>
      <input
        type="range"
        aria-label={words.scrubber}
        aria-valuetext={progress}
        max={moves.length}
        value={cursor}
        onChange={(event) => desk.seek(event.target.valueAsNumber)}
      />
      <span className="progress">{progress}</span>
      <select
        aria-label={words.speed}
        value={speed}
        onChange={(event) => useSettings.setState({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each === 0.5 ? '½' : each}×
          </option>
        ))}
      </select>
    </div>
  );
}
