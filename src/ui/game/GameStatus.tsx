import { useStore } from 'zustand';
import type { Advice } from '../../store/definition';
import type { Game } from '../../store/game/game';
import { adviceIn, isCoached } from '../../store/workspace/state';
import { useSetting, useWorkspace } from '../appContext';
import { useMessages } from '../language';
import { Status } from '../shell/Status';
import { Clock } from './Clock';
import { Confetti } from './Confetti';
import { verdictOf } from './Results';

interface Props {
  game: Game;
  /** Whether the board on screen is finished. */
  solved: boolean;
  count(moves: number): string;
  /** In a game by the method, the stage that has been reached, once it is known. */
  stage?: { number: string; name: string } | null;
}

export function GameStatus({ game, solved, count, stage }: Props) {
  const words = useMessages().game;
  const state = useStore(useWorkspace().store);
  const coached = isCoached(state, useSetting('coach'));
  const { par, bySolver, timeline } = game;

  function standing({ rest, exact }: Advice<unknown>): string {
    if (!rest) return words.stuck;
    // The last move is still being animated.
    if (rest.length === 0) return words.fromSolved(1);
    return exact ? words.fromSolved(rest.length) : words.atMostFromSolved(rest.length);
  }

  const advice = adviceIn(state);
  const told = advice ? standing(advice) : words.thinking;
  let [headline, aim] = coached ? [told, words.fewest(par)] : [words.canBeDone(count(par))];
  if (stage !== undefined)
    [headline, aim] = coached && stage ? [stage.number, stage.name] : [words.byMethod];
  const made = words.made(timeline.cursor);
  const result = verdictOf({ ...game, moves: timeline.cursor }, words);

  return (
    <Status
      solved={solved}
      headline={solved ? count(timeline.cursor) : headline}
      detail={solved && (bySolver ? words.bySolver : result)}
    >
      {!solved && (
        <p className="score">
          {(stage ? [aim, made] : [made, aim]).map((part) => part && `${part} · `)}
          <Clock />
        </p>
      )}
      <Confetti burst={solved && !bySolver} />
    </Status>
  );
}
