import { ArrowRight, Lightbulb, Pause, RotateCcw } from 'lucide-react';
import { useStore } from 'zustand';
import { DAILY_LEVEL, type Game } from '../../store/game/game';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { UndoRedo } from '../controls/UndoRedo';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { usePlaybackKeys } from '../playback/usePlaybackKeys';
import { CopyDailyResult } from './Results';

interface Props {
  game: Game;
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
  const { level, timeline } = game;
  const { cursor, moves } = timeline;
  const { levels } = definition;
  const again = levels.has(level) && level !== DAILY_LEVEL ? level : levels.after(level);
  const next = game.bySolver ? again : levels.after(level);
  usePlaybackKeys(playback);
  useKeys({ h: hint, n: () => games.deal(solved ? next : again) });

  // The main button keeps its place in the tree as it changes, and so keeps the focus.
  let main = { icon: Lightbulb, label: hasMoreHelp ? t.game.moreHelp : t.game.hint, onClick: hint };
  if (isPlaying) main = { icon: Pause, label: t.shell.transport.pause, onClick: playback.pause };
  else if (solved) {
    const label = next === level ? t.game.another : t.game.next(levelName(next));
    main = { icon: ArrowRight, label, onClick: () => games.deal(next) };
  }

  return (
    <div className="bar">
      {solved && level === DAILY_LEVEL && !game.bySolver ? (
        <CopyDailyResult day={game.seed} />
      ) : (
        <>
          <UndoRedo canUndo={cursor > 0} canRedo={cursor < moves.length} step={playback.step} />
          <Button
            icon={RotateCcw}
            text={solved ? 'never' : 'always'}
            label={t.game.restart}
            disabled={cursor === 0}
            onClick={() => playback.seek(0)}
          />
        </>
      )}
      <Button look="primary" className="main" {...main} />
    </div>
  );
}
