import { useStore } from 'zustand';
import { turnsOf } from '../../core/wheels/moves';
import { DAILY_LEVEL } from '../../store/game/game';
import { adviceIn, hintIn, isCoached } from '../../store/workspace/state';
import { useSetting } from '../appContext';
import { Section } from '../controls/Section';
import { GameBar } from '../game/GameBar';
import { GameStatus } from '../game/GameStatus';
import { HelpSection } from '../game/HelpSection';
import { Mistake } from '../game/Mistake';
import { ResultsSection, Streak } from '../game/Results';
import { useMessages } from '../language';
import { Layout } from '../shell/Layout';
import { Status } from '../shell/Status';
import { Board } from './Board';
import { levelName } from './levelName';
import { NewGames } from './NewGames';
import { Review } from './Review';
import { useTurnAnimation } from './turnAnimation';
import { TurnButtons } from './TurnButtons';
import { Turns } from './Turns';
import { TypedMoves } from './TypedMoves';
import { useGoal, useWheels } from './useWheels';

export function PlayPage() {
  const t = useMessages();
  const words = t.wheels;
  const state = useStore(useWheels().store);
  const coached = isCoached(state, useSetting('coach'));
  const picture = useTurnAnimation();
  const { toy } = picture.wheels;
  const goal = useGoal(toy);
  const { game } = state;
  if (!game) return <Status headline={null} />;

  const { solved, shown } = picture;
  const { timeline, won, level } = game;
  const hint = hintIn(state);
  const backTo = coached && !won ? (adviceIn(state)?.backTo ?? null) : null;
  const nameOf = (each: string) => levelName(each, t);

  function caption() {
    if (solved) return <p>{level === DAILY_LEVEL ? <Streak /> : words.finished}</p>;
    const played = won ? timeline.moves.at(timeline.cursor) : undefined;
    if (hint) return <b>{played ? words.review.compared(played, hint) : words.hint(hint)}</b>;
    if (backTo === null) return <p>{words.controls}</p>;
    return <Mistake text={words.lostGround} backTo={backTo} />;
  }

  return (
    <Layout
      task={words.task[toy]}
      goal={goal}
      status={<GameStatus game={game} solved={solved} count={words.moves} />}
      board={<Board picture={picture} arrow={hint && { move: hint, clicks: 1 }} />}
      caption={caption()}
      controls={
        <>
          <TurnButtons hint={hint} />
          <GameBar game={game} solved={solved} levelName={nameOf} />
        </>
      }
    >
      <NewGames game={game}>
        {won && (
          <Section name="review" title={words.review.title}>
            <Review timeline={timeline} />
          </Section>
        )}
        <HelpSection />
        <Section name="game-moves" title={words.movesTitle}>
          <Turns turns={turnsOf(timeline.moves)} shown={shown} />
          <TypedMoves />
        </Section>
      </NewGames>
      <ResultsSection levelName={nameOf} />
    </Layout>
  );
}
