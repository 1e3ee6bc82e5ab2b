import { ArrowRight, Lightbulb, Pause, SkipBack } from 'lucide-react';
import { useStore } from 'zustand';
import { nextLevel } from '../../store/controller/play';
import type { GameDocument } from '../../store/model/records';
import type { Timeline } from '../../store/model/timeline';
import { useWorkspace } from '../appContext';
import { Button, UndoRedo } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { usePlaybackKeys } from '../playback/Transport';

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

interface Props {
  game: GameDocument;
  /** Whether the board on screen is finished. */
  solved: boolean;
  /** Whether a hint is on show, and a fuller one can be had. */
  hasMoreHelp?: boolean;
  levelName(level: string): string;
}

export function GameBar({ game, solved, hasMoreHelp, levelName }: Props) {
  const t = useMessages();
  const { definition, store, playback, games, hint } = useWorkspace();
  const isPlaying = useStore(store, (state) => state.playingTo !== null);
  const next = nextLevel(definition, game);
  usePlaybackKeys(playback);
  useKeys(solved ? { n: () => games.deal(next) } : { h: hint });

  // The main button keeps its place in the tree as it changes, and so keeps the focus.
  let main = { icon: Lightbulb, label: hasMoreHelp ? t.game.moreHelp : t.game.hint, onClick: hint };
  if (isPlaying) main = { icon: Pause, label: t.shell.transport.pause, onClick: playback.pause };
  else if (solved) {
    const label = next === game.level ? t.game.another : t.game.next(levelName(next));
    main = { icon: ArrowRight, label, onClick: () => games.deal(next) };
  }

  return (
    <div className="bar">
      <RewindButtons timeline={game.timeline} isNarrow={solved} />
      <Button look="primary" className="main" {...main} />
    </div>
  );
}
