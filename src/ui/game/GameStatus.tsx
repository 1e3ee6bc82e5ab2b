import { useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import type { Advice } from '../../store/model/definition';
import { timePlayed, adviceIn, isCoached } from '../../store/controller/state';
import type { GameDocument } from '../../store/model/records';
import { useSetting, useWorkspace } from '../appContext';
import { Status } from '../shell/Layout';
import { formatTime, resultOf, usePlayMessages, verdictOf } from './Results';

const TICK_MS = 250;

function everyTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

export function Clock() {
  const { store } = useWorkspace();
  return useSyncExternalStore(everyTick, () => formatTime(timePlayed(store.getState())));
}

const COLOURS = ['#f05c48', '#2a6fdb', '#f7b926', '#25a866', '#8a4fd8'];

const random = seededRandom('confetti');

const SCRAPS = range(48).map((index) => ({
  background: COLOURS[index % COLOURS.length],
  '--across': `${random(640) - 320}px`,
  '--up': `${-80 - random(220)}px`,
  '--spin': `${random(1080) - 540}deg`,
  animationDelay: `${random(160)}ms`,
}));

/** Bursts when a game is finished, but not when one that was finished earlier is shown again. */
export function Confetti({ burst }: { burst: boolean }) {
  const [armed, setArmed] = useState(!burst);
  if (!burst && !armed) setArmed(true);
  if (!burst || !armed) return null;
  return (
    <div className="confetti" aria-hidden>
      {SCRAPS.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}

export interface Stage {
  readonly number: string;
  readonly name: string;
}

interface Props {
  game: GameDocument;
  /** Whether the board on screen is finished. */
  solved: boolean;
  count(moves: number): string;
  /** In a game by the method, the stage that has been reached, once it is known. */
  stage?: Stage | null;
}

export function GameStatus({ game, solved, count, stage }: Props) {
  const words = usePlayMessages();
  const state = useStore(useWorkspace().store);
  const coached = isCoached(state, useSetting('coach'));
  const { par, bySolver, timeline, challenge } = game;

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
  if (challenge) {
    aim = words.challenge.beat(count(challenge.moves.length), formatTime(challenge.milliseconds));
  }
  const made = words.made(timeline.cursor);
  const result = verdictOf(resultOf(game), words);

  return (
    <Status
      solved={solved}
      headline={solved ? count(timeline.cursor) : headline}
      detail={solved && (bySolver ? words.result.bySolver : result)}
    >
      {!solved && (
        <p className="score">
          {(stage || challenge ? [aim, made] : [made, aim]).map((part) => part && `${part} · `)}
          <Clock />
        </p>
      )}
      <Confetti burst={solved && !bySolver} />
    </Status>
  );
}
