import { FastForward, Lightbulb, ListRestart, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnyDesk } from '../../store/workspace/workspace';
import { timelineIn } from '../../store/workspace/state';
import { Button } from '../controls/Button';
import { UndoRedo } from '../controls/UndoRedo';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { usePlaybackKeys } from '../playback/usePlaybackKeys';

interface Props {
  desk: AnyDesk;
  finished: boolean;
  /** Null while no way to finish is known. */
  solve: (() => void) | null;
  children?: ReactNode;
}

export function GameBar({ desk, finished, solve, children }: Props) {
  const t = useMessages();
  const { cursor, moves } = desk.use(timelineIn);
  const playing = desk.use((state) => state.playing);
  usePlaybackKeys(desk);
  useKeys({ KeyH: () => finished || desk.hint() });

  return (
    <div className="bar">
      {children}
      <UndoRedo canUndo={cursor > 0} canRedo={cursor < moves.length} step={desk.step} />
      <Button
        icon={ListRestart}
        text="wide"
        label={t.game.restart}
        disabled={cursor === 0}
        onClick={() => desk.seek(0)}
      />

      <Button
        text="wide"
        icon={playing ? Pause : FastForward}
        label={playing ? t.shell.transport.pause : t.game.solve}
        disabled={!playing && (finished || !solve)}
        onClick={playing ? desk.pause : (solve ?? undefined)}
      />
      <span className="spacer" />
      <Button icon={Lightbulb} label={t.game.hint} disabled={finished} onClick={desk.hint} />
    </div>
  );
}
