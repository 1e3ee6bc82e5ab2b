import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { DEALT_DISTANCE } from '../../core/wheels/deal';
import { turnsApart } from '../../core/wheels/method/steps';
import type { GameDocument } from '../../store/model/records';
import { NAMED_DISTANCES, levelOf, partsOfLevel, MAIN_LEVELS } from '../../store/wheels/levels';
import { WAYS } from '../../store/wheels/format';
import { hintDegreeIn, hintIn, isCoached, mistakeIn, gameIn } from '../../store/controller/state';
import { useSetting } from '../appContext';
import { Choice, Select } from '../controls/choices';
import { Section } from '../controls/Section';
import { GameBar } from '../game/GameBar';
import { GameStatus } from '../game/GameStatus';
import { HelpSection, Mistake } from '../game/help';
import { Levels, SeedFields } from '../game/Levels';
import { ResultsSection, WinCaption } from '../game/Results';
import { useMessages } from '../language';
import { CourseOffer, useLessonMessages } from '../learn/course';
import { Layout, Status } from '../shell/Layout';
import { Board } from './Board';
import { MethodCaption, useMethodCoach } from './MethodCoach';
import { MethodSummary, RecipeCard, StageSplits } from './methodCards';
import { Review } from './Review';
import { ToyChoice } from './pictureChoices';
import { useTurnAnimation } from './turnAnimation';
import { TurnButtons, TurnList } from './turns';
import { TypedMoves } from './exploring/TypedMoves';
import {
  difficultyName,
  levelName,
  taskOf,
  useGoalPicture,
  useStageName,
  useWheels,
} from './useWheels';

/** The toys and the four levels, then the children, then the other ways to deal a game. */
export function NewGames({ game, children }: { game: GameDocument; children: ReactNode }) {
  const t = useMessages();
  const { games } = useWheels();
  const { toy, difficulty } = partsOfLevel(game.level);
  const [seed, setSeed] = useState('');
  const [wanted, setDistance] = useState<number | null>(null);
  const distance = Math.min(wanted ?? game.par, DEALT_DISTANCE[toy]);
  const usual = Object.values(MAIN_LEVELS).includes(difficulty) ? difficulty : MAIN_LEVELS.easy;

  const choices = (difficulties: Record<string, string>) =>
    Object.values(difficulties).map((each) => ({
      level: levelOf(toy, each),
      name: difficultyName(each, t),
      note: each === MAIN_LEVELS.random ? t.wheels.anyPosition : t.wheels.moves(Number(each)),
    }));

  return (
    <>
      <h2 className="label">{t.game.newGame}</h2>
      <ToyChoice toy={toy} onChange={(chosen) => games.deal(levelOf(chosen, usual))} />
      <Levels choices={choices(MAIN_LEVELS)} seed={seed} />
      {children}
      <Section name="more-games" title={t.game.moreGames}>
        {toy === 'classic' && <Levels choices={choices(NAMED_DISTANCES)} seed={seed} />}
        <Select
          label={t.wheels.distance}
          options={range(DEALT_DISTANCE[toy]).map((at) => ({
            value: at + 1,
            label: String(at + 1),
          }))}
          value={distance}
          onChange={setDistance}
        />
        <SeedFields
          level={levelOf(toy, wanted === null && usual === difficulty ? usual : String(distance))}
          onChange={setSeed}
          levelName={(level) => levelName(level, t)}
          {...{ game, seed }}
        />
      </Section>
    </>
  );
}

function WayToPlay({ way }: { way: string }) {
  const { ways } = useMessages().wheels.method;
  return (
    <Choice
      label={useLessonMessages().method.way}
      options={WAYS.map((value) => ({ value, label: ways[value] }))}
      value={way === 'method' ? way : 'shortest'}
      onChange={useWheels().setWay}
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
  const goal = useGoalPicture(picture.wheels);
  const [byMethod, methodWords, stageName] = [
    gameIn(state)?.way === 'method',
    useLessonMessages().method,
    useStageName(toy),
  ];
  const coach = useMethodCoach(picture, hintDegreeIn(state));
  const game = gameIn(state);
  if (!game) return <Status headline={null} />;

  const { solved, shown } = picture;
  const { timeline, won } = game;
  const marks = coach?.marks;
  const hint = byMethod ? marks?.arrow?.move : hintIn(state);
  const backTo = mistakeIn(state, coachIsOn);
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
      task={taskOf(picture.wheels, t)}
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
      moves={coach && !won && <RecipeCard {...coach} />}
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
      {won && coach?.splits && <StageSplits toy={toy} splits={coach.splits} times={game.times} />}
      {!timeline.start.goal && <WayToPlay way={game.way} />}
      <NewGames game={game}>
        {byMethod && <MethodSummary toy={toy} />}
        {won && !byMethod && (
          <Section name="review" title={words.review.title}>
            <Review timeline={timeline} />
          </Section>
        )}
        <HelpSection />
        <Section name="game-moves" title={words.movesTitle}>
          <TurnList turns={turnsApart(timeline.moves, coach?.breaks ?? [])} shown={shown} />
          <TypedMoves />
        </Section>
      </NewGames>
      <ResultsSection levelName={nameOf} />
    </Layout>
  );
}
