import { useStore } from 'zustand';
import { ruleOf } from '../../core/wheels/method/hints';
import { turnsOf } from '../../core/wheels/moves';
import { WAYS } from '../../store/wheels/types';
import { hintDegreeIn, hintIn, isCoached, mistakeIn } from '../../store/workspace/state';
import { useApp, useSetting } from '../appContext';
import { Choice } from '../controls/Choice';
import { Section } from '../controls/Section';
import { GameBar } from '../game/GameBar';
import { GameStatus } from '../game/GameStatus';
import { HelpSection } from '../game/HelpSection';
import { Mistake } from '../game/Mistake';
import { ResultsSection, WinCaption } from '../game/Results';
import { useMessages } from '../language';
import { CourseOffer } from '../learn/CourseOffer';
import { useLessonMessages } from '../learn/useLessonMessages';
import { Layout } from '../shell/Layout';
import { Status } from '../shell/Status';
import { Board } from './Board';
import { levelName } from './levelName';
import { MethodCaption } from './MethodCaption';
import { MethodSummary } from './MethodSummary';
import { NewGames } from './NewGames';
import { Review } from './Review';
import { useTurnAnimation } from './turnAnimation';
import { TurnButtons } from './TurnButtons';
import { TurnList } from './TurnList';
import { TypedMoves } from './TypedMoves';
import { useMethodCoach } from './useMethodCoach';
import { useMethodRules } from './useMethodRules';
import { useGoalPicture, useStageName, useWheels } from './useWheels';

function WayToPlay() {
  const { settings } = useApp();
  const { ways } = useMessages().wheels.method;
  return (
    <Choice
      label={useLessonMessages().method.way}
      options={WAYS.map((way) => ({ value: way === 'method', label: ways[way] }))}
      value={useSetting('byMethod')}
      onChange={(byMethod) => settings.set('byMethod', byMethod)}
    />
  );
}

export function PlayPage() {
  const t = useMessages();
  const words = t.wheels;
  const state = useStore(useWheels().store);
  const coachIsOn = useSetting('coach');
  const picture = useTurnAnimation();
  const { toy } = picture.wheels;
  const goal = useGoalPicture(toy);
  const [byMethod, methodWords, stageName] = [
    useSetting('byMethod'),
    useLessonMessages().method,
    useStageName(toy),
  ];
  const coach = useMethodCoach(picture, hintDegreeIn(state));
  const rules = useMethodRules(toy);
  const { game } = state;
  if (!game) return <Status headline={null} />;

  const { solved, shown } = picture;
  const { timeline, won } = game;
  const marks = coach?.marks;
  const hint = byMethod ? marks?.arrow?.move : hintIn(state);
  const backTo = mistakeIn(state, coachIsOn);
  const rule = coach && isCoached(state, coachIsOn) && ruleOf(coach.coaching);
  const nameOf = (each: string) => levelName(each, t);

  function stage() {
    const { stage: reached = 0, stages = 0, piece = null } = coach?.coaching ?? {};
    return piece === null
      ? null
      : { number: methodWords.stage(reached + 1, stages), name: stageName(piece) };
  }

  function caption() {
    if (solved) return <WinCaption>{words.finished}</WinCaption>;
    const hasBegun = timeline.cursor > 0 || coach?.degree !== 0;
    if (coach && hasBegun && isCoached(state, coachIsOn))
      return <MethodCaption {...{ toy, coach }} />;
    const played = won ? timeline.moves.at(timeline.cursor) : undefined;
    if (hint) return <b>{played ? words.review.compared(played, hint) : words.hint(hint)}</b>;
    if (backTo === null) return <CourseOffer>{words.controls}</CourseOffer>;
    return <Mistake text={words.lostGround} backTo={backTo} />;
  }

  return (
    <Layout
      task={rule ? rules[rule].text : words.task[toy]}
      goal={goal}
      status={
        <GameStatus
          game={game}
          solved={solved}
          count={words.moves}
          stage={byMethod ? stage() : undefined}
        />
      }
      board={<Board picture={picture} arrow={hint && { move: hint, clicks: 1 }} {...marks} />}
      caption={caption()}
      controls={
        <>
          <TurnButtons hint={hint} />
          <GameBar
            game={game}
            solved={solved}
            levelName={nameOf}
            hasMoreHelp={!!coach?.degree && !hint}
          />
        </>
      }
    >
      <WayToPlay />
      <NewGames game={game}>
        {byMethod && <MethodSummary toy={toy} />}
        {won && !byMethod && (
          <Section name="review" title={words.review.title}>
            <Review timeline={timeline} />
          </Section>
        )}
        <HelpSection />
        <Section name="game-moves" title={words.movesTitle}>
          <TurnList turns={turnsOf(timeline.moves)} shown={shown} />
          <TypedMoves />
        </Section>
      </NewGames>
      <ResultsSection levelName={nameOf} />
    </Layout>
  );
}
