import { ArrowRight, Lightbulb, Pause, SkipBack } from 'lucide-react';
import { useStore } from 'zustand';
import type { GameDocument } from '../../store/model/records';
import type { Timeline } from '../../store/model/timeline';
import { useWorkspace } from '../appContext';
import { Button, UndoRedo } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { usePlaybackKeys } from '../playback/Transport';
import { usePlayMessages } from './Results';

interface RewindButtonsProps {
  timeline: Timeline<unknown, unknown>;
  /** Whether Restart goes without its label, to leave room. */
  isNarrow?: boolean;
}

/** Undo, Redo and Restart. */
export function RewindButtons({ timeline: { cursor, moves }, isNarrow }: RewindButtonsProps) {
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

export function useGameKeys(solved: boolean): void {
  const { playback, games, hint } = useWorkspace();
  usePlaybackKeys(playback);
  useKeys(solved ? { n: games.next } : { h: hint });
}

interface Props {
  game: GameDocument;
  /** Whether the board on screen is finished. */
  solved: boolean;
  /** Whether a hint is on show, and a fuller one can be had. */
  hasMoreHelp?: boolean;
}

export function GameBar({ game, solved, hasMoreHelp }: Props) {
  const [t, words] = [useMessages(), usePlayMessages()];
  const { store, playback, games, hint } = useWorkspace();
  const isPlaying = useStore(store, (state) => state.playingTo !== null);

  // The main button keeps its place in the tree as it changes, and so keeps the focus.
  let main = { icon: Lightbulb, label: hasMoreHelp ? t.game.moreHelp : t.game.hint, onClick: hint };
  if (isPlaying) main = { icon: Pause, label: t.shell.transport.pause, onClick: playback.pause };
  else if (solved) main = { icon: ArrowRight, label: words.next, onClick: games.next };

  return (
    <div className="bar">
      <RewindButtons timeline={game.timeline} isNarrow={solved} />
      <Button look={solved ? 'primary' : 'plain'} className="main" {...main} />
    </div>
  );
}
