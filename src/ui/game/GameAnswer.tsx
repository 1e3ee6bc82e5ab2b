import { Dices } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { AnyDesk } from '../../store/workspace/workspace';
import type { Game } from '../../store/game/game';
import { useSettings } from '../../store/app/settings';
import { Button } from '../controls/Button';
import { Switch } from '../controls/Switch';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { Answer } from '../shell/Answer';
import { focusBoard } from '../shell/reveal';
import { Clock } from './Clock';
import { Confetti } from './Confetti';

interface Props {
  desk: AnyDesk;
  game: Game<unknown, unknown>;
  solved: boolean;
  /** What the puzzle calls its moves, as a heading and as a count. */
  words: { title: string; count(moves: number): string };
  /** How much is left. It is shown only if the player has asked to know. */
  left: string;
  detail: ReactNode;
  another(): void;
}

/** Whether the player may be told how things stand, and whether they have asked for a move. */
export function useCoaching(desk: AnyDesk): { coached: boolean; hinted: boolean } {
  const coach = useSettings((settings) => settings.coach);
  const hinted = desk.use(({ hinted, game }) => hinted !== null && hinted === game?.timeline);
  return { coached: coach || hinted, hinted };
}

export function GameAnswer({ desk, game, solved, words, left, detail, another }: Props) {
  const t = useMessages();
  const coach = useSettings((settings) => settings.coach);
  const { coached } = useCoaching(desk);
  const { par, help, timeline } = game;
  useKeys({ KeyN: another });

  // Before the first move the coach can only tell the par, which is no secret.
  const isTelling = coach && timeline.cursor > 0;
  useEffect(() => {
    if (isTelling) desk.noteHelp('coach');
  }, [desk, isTelling]);

  const result =
    help === 'solved'
      ? t.game.bySolver
      : `${t.game.verdict(timeline.cursor - par)} (${t.game.helps[help]})`;
  const standing = coached ? left : `${t.game.par}: ${words.count(par)}`;

  return (
    <Answer
      solved={solved}
      headline={solved ? words.count(timeline.cursor) : standing}
      detail={solved ? result : detail}
    >
      <div className="scoreboard">
        <dl>
          <div>
            <dt>{words.title}</dt>
            <dd>{timeline.cursor}</dd>
          </div>
          <div>
            <dt>{t.game.par}</dt>
            <dd>{par}</dd>
          </div>
          <div>
            <dt>{t.game.time}</dt>
            <dd>
              <Clock desk={desk} />
            </dd>
          </div>
        </dl>
        {solved ? (
          <Button
            look="primary"
            icon={Dices}
            label={t.game.another}
            onClick={() => {
              focusBoard();
              another();
            }}
          />
        ) : (
          <Switch
            label={t.game.coach}
            on={coach}
            onChange={(on) => useSettings.setState({ coach: on })}
          />
        )}
      </div>
      <Confetti burst={solved && help !== 'solved'} />
    </Answer>
  );
}
