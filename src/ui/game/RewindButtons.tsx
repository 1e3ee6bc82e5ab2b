import { SkipBack } from 'lucide-react';
import type { Timeline } from '../../store/workspace/timeline';
import { useWorkspace } from '../appContext';
import { useMessages } from '../language';
import { Button } from '../controls/Button';
import { UndoRedo } from '../controls/UndoRedo';

interface Props {
  timeline: Timeline<unknown, unknown>;
  /** Whether Restart goes without its label, to leave room. */
  isNarrow?: boolean;
}

/** Undo, Redo and Restart. */
export function RewindButtons({ timeline: { cursor, moves }, isNarrow }: Props) {
  const { playback } = useWorkspace();
  return (
    <>
      <UndoRedo canUndo={cursor > 0} canRedo={cursor < moves.length} step={playback.step} />
      <Button
        icon={SkipBack}
        text={isNarrow ? 'never' : 'always'}
        label={useMessages().game.restart}
        disabled={cursor === 0}
        onClick={() => playback.seek(0)}
      />
    </>
  );
}
