import { useStore } from 'zustand';
import type { Advice } from '../../store/definition';
import type { Game } from '../../store/game/game';
import { adviceIn, isCoached } from '../../store/workspace/state';
import { useSetting, useWorkspace } from '../appContext';
import { useMessages } from '../language';
import { Status } from '../shell/Status';
import { Clock } from './Clock';
import { Confetti } from './Confetti';

interface Props {
  game: Game;
  /** Whether the board on screen is finished. */
  solved: boolean;
  count(moves: number): string;
}

export function GameStatus({ game, solved, count }: Props) {
  const words = useMessages().game;
  const state = useStore(useWorkspace().store);
  const coached = isCoached(state, useSetting('coach'));
  const { par, help, bySolver, timeline } = game;

  function standing({ rest, exact }: Advice<unknown>): string {
    if (!rest) return words.stuck;
    // The last move is still being animated.
    if (rest.length === 0) return words.fromSolved(1);
    return exact ? words.fromSolved(rest.length) : words.atMostFromSolved(rest.length);
  }

  const advice = adviceIn(state);
  const told = advice ? standing(advice) : words.thinking;
  const unsolved = coached ? told : words.canBeDone(count(par));
  const result = `${words.verdict(timeline.cursor - par)} (${words.helps[help]})`;

  return (
    <Status
      solved={solved}
      headline={solved ? count(timeline.cursor) : unsolved}
      detail={solved && (bySolver ? words.bySolver : result)}
    >
      {!solved && (
        <p className="score">
          {words.made(timeline.cursor)} · {coached && `${words.fewest(par)} · `}
          <Clock />
        </p>
      )}
      <Confetti burst={solved && !bySolver} />
    </Status>
  );
}
