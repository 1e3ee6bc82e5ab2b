import { useState } from 'react';
import { range } from '../../core/lists';
import { MAX_DISTANCE } from '../../core/wheels/moves';
import { isSolved } from '../../core/wheels/position';
import type { Messages } from '../../messages/catalogue';
import { DAILY_LEVEL, OWN_LEVEL } from '../../store/game/game';
import { NAMED_DISTANCES, newGame, RANDOM_LEVEL, solveFromHere } from '../../store/wheels/actions';
import { positionOn, wheelsDesk } from '../../store/wheels/desk';
import { useSolution } from '../../store/wheels/solutions';
import { Button } from '../controls/Button';
import { GameAnswer, useCoaching } from '../game/GameAnswer';
import { GameBar } from '../game/GameBar';
import { NewGame } from '../game/NewGame';
import { Results } from '../game/Results';
import { useMessages } from '../language';
import { Layout } from '../shell/Layout';
import { Board, Turns } from './Board';
import { ReviewPanel } from './ReviewPanel';
import { SequencePanel } from './SequencePanel';
import { useLooksSolved } from './turnAnimation';

const NAMES = ['easy', 'medium', 'hard', 'contest', 'expert', 'hardest'] as const;

function levelName(level: string, t: Messages): string {
  if (level === RANDOM_LEVEL || level === DAILY_LEVEL || level === OWN_LEVEL) {
    return t.game.levels[level];
  }
  const name = NAMES.find((each) => NAMED_DISTANCES[each] === Number(level));
  return name ? t.game.levels[name] : t.wheels.atDistance(Number(level));
}

function ExactDistance({ start }: { start(level: string): void }) {
  const t = useMessages();
  const [level, setLevel] = useState('8');
  return (
    <>
      <label className="field">
        {t.wheels.distance}
        <select value={level} onChange={(event) => setLevel(event.target.value)}>
          {range(MAX_DISTANCE).map((index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </select>
      </label>
      <Button label={t.game.deal} onClick={() => start(level)} />
    </>
  );
}

export function PlayPage() {
  const t = useMessages();
  const game = wheelsDesk.use((state) => state.game);
  const position = positionOn(wheelsDesk.timeline());
  const rest = useSolution(position);
  const { hinted } = useCoaching(wheelsDesk);
  const solved = useLooksSolved();
  if (!game) return null;

  const hint = hinted ? rest?.at(0) : undefined;
  const nameOf = (level: string) => levelName(level, t);
  const isDealt = game.level !== OWN_LEVEL && game.level !== DAILY_LEVEL;
  const usual = isDealt ? game.level : String(game.par);
  const played = game.won ? game.timeline.moves.at(game.timeline.cursor) : undefined;
  const advice = hint && (played ? t.wheels.review.compared(played, hint) : t.wheels.best(hint));
  const levels = [
    ...NAMES.map((name) => ({
      level: String(NAMED_DISTANCES[name]),
      note: t.wheels.moves(NAMED_DISTANCES[name]),
    })),
    { level: RANDOM_LEVEL, note: t.wheels.anyPosition },
  ];

  const answer = (
    <GameAnswer
      desk={wheelsDesk}
      game={game}
      solved={solved}
      words={{ title: t.wheels.movesTitle, count: t.wheels.moves }}
      left={rest ? t.wheels.left(rest.length) : t.game.thinking}
      detail={advice ?? t.wheels.goal}
      another={() => newGame(usual)}
    />
  );

  const stage = (
    <>
      <Board hint={hint} />
      <GameBar
        desk={wheelsDesk}
        finished={isSolved(position)}
        solve={rest ? solveFromHere : null}
      />
      <Turns />
    </>
  );

  return (
    <Layout answer={answer} stage={stage}>
      {game.won && <ReviewPanel timeline={game.timeline} />}
      <NewGame game={game} levels={levels} usual={usual} nameOf={nameOf} start={newGame}>
        {(start) => <ExactDistance start={start} />}
      </NewGame>
      <Results puzzle="wheels" nameOf={nameOf} />
      <SequencePanel />
    </Layout>
  );
}
