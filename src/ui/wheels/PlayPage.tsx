import { useState } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { DEALT_DISTANCE } from '../../core/wheels/deal';
import { turnsApart } from '../../core/wheels/method/steps';
import { TOYS, type Toy, type Wheels } from '../../core/wheels/toys';
import {
  boardIn,
  gameIn,
  hintDegreeIn,
  hintIn,
  isCoached,
  mistakeIn,
  replayIn,
} from '../../store/controller/state';
import { SHORTEST } from '../../store/model/definition';
import type { GameDocument } from '../../store/model/records';
import { exampleOf } from '../../store/wheels/definition';
import { WAYS } from '../../store/wheels/format';
import { levelOf, levels, MAIN_LEVELS, NAMED_DISTANCES } from '../../store/wheels/levels';
import { partsOfLevel } from '../../store/wheels/levels';
import { useSetting } from '../appContext';
import { Choice, Select } from '../controls/choices';
import { Section } from '../controls/Section';
import { GamePage } from '../game/GamePage';
import { Mistake } from '../game/help';
import type { LadderNames } from '../game/Progress';
import { usePlayMessages } from '../game/Results';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/course';
import { Status } from '../shell/Layout';
import { Board } from './Board';
import { TypedMoves } from './exploring/TypedMoves';
import { MethodCaption, useMethodCoach } from './MethodCoach';
import { MethodSummary, RecipeCard, StageSplits } from './methodCards';
import { useTurnAnimation } from './turnAnimation';
import { TurnButtons, TurnList } from './turns';
import { difficultyName, levelName, taskOf } from './useWheels';
import { useGoalPicture, useStageName, useWheels } from './useWheels';

function ToyAndWay({ game, start }: { game: GameDocument; start: Wheels }) {
  const words = useMessages().wheels;
  const label = useLessonMessages().method.way;
  const { games, setWay } = useWheels();

  /** The same level on another toy, if that has it, and otherwise its ladder. */
  function chooseToy(toy: Toy): void {
    const level = levelOf(toy, partsOfLevel(game.level).difficulty);
    if (!game.ladder && levels.has(level)) games.deal(level, undefined, game.way);
    else games.climb(exampleOf(toy));
  }

  return (
    <div className="fields toy-and-way">
      <Select
        label={words.toy}
        options={TOYS.map((value) => ({ value, label: words.toys[value] }))}
        value={start.toy}
        onChange={chooseToy}
      />
      {levels.ways(start).length > 1 && (
        <Choice
          label={label}
          options={WAYS.map((value) => ({ value, label: words.method.ways[value] }))}
          value={game.way === 'method' ? 'method' : SHORTEST}
          onChange={setWay}
        />
      )}
    </div>
  );
}

/** The toy's fixed levels, and the distance at which a seed is dealt. */
function useLevels(toy: Toy, game: GameDocument | null) {
  const [t, words] = [useMessages(), usePlayMessages()];
  const [chosen, setChosen] = useState<string | null>(null);
  const named = Object.values({ ...MAIN_LEVELS, ...(toy === 'classic' && NAMED_DISTANCES) });
  const options = [
    ...range(DEALT_DISTANCE[toy]).map((at) => ({ value: String(at + 1), label: String(at + 1) })),
    { value: MAIN_LEVELS.random, label: words.anyLength },
  ];
  const wanted = chosen ?? partsOfLevel(game?.level ?? '').difficulty;
  const difficulty = options.some(({ value }) => value === wanted) ? wanted : MAIN_LEVELS.medium;
  return {
    levels: named.map((each) => ({
      level: levelOf(toy, each),
      name: difficultyName(each, t),
      note: each === MAIN_LEVELS.random ? words.anyLength : t.wheels.moves(Number(each)),
    })),
    shuffle: levelOf(toy, MAIN_LEVELS.random),
    seeded: levelOf(toy, difficulty),
    seededField: (
      <Select label={words.distance} options={options} value={difficulty} onChange={setChosen} />
    ),
  };
}

export function PlayPage() {
  const [t, words, methodWords] = [useMessages(), usePlayMessages(), useLessonMessages().method];
  const state = useStore(useWheels().store);
  const game = gameIn(state);
  const coachIsOn = useSetting('coach');
  const picture = useTurnAnimation();
  const { toy } = picture.wheels;
  const goal = useGoalPicture(picture.wheels);
  const stageName = useStageName(toy);
  const coach = useMethodCoach(picture, hintDegreeIn(state));
  const dealing = useLevels(toy, game);
  if (!game) return <Status headline={null} />;

  const { solved, shown } = picture;
  const { timeline, won } = game;
  const byMethod = game.way === 'method';
  const marks = won ? undefined : coach?.marks;
  const hint = byMethod && !won ? marks?.arrow?.move : hintIn(state);
  const backTo = mistakeIn(state, coachIsOn);
  const names: LadderNames = {
    count: t.wheels.moves,
    level: (level) => levelName(level, t),
    standing: (level) => words.ladder.wheels(Number(names.rung(level))),
    rung: (level) => partsOfLevel(level).difficulty,
  };

  function stage() {
    const { stage: reached = 0, stages = 0, piece = null } = coach?.coaching ?? {};
    return piece === null
      ? null
      : { number: methodWords.stage(reached + 1, stages), name: stageName(piece) };
  }

  function remark() {
    const played = won && timeline.moves.at(timeline.cursor);
    if (played && hint) {
      const compared = byMethod ? words.review.byMethod : words.review.compared;
      return <b>{compared(t.wheels.move(played), t.wheels.move(hint))}</b>;
    }
    const hasBegun = timeline.cursor > 0 || coach?.degree !== 0;
    if (coach && hasBegun && !won && isCoached(state, coachIsOn))
      return <MethodCaption {...{ toy, coach }} />;
    if (hint) return <b>{t.wheels.hint(hint)}</b>;
    return backTo !== null && <Mistake text={t.wheels.lostGround} backTo={backTo} />;
  }

  return (
    <GamePage
      task={taskOf(picture.wheels, t)}
      stage={byMethod ? stage() : undefined}
      board={<Board picture={picture} arrow={hint && { move: hint, clicks: 1 }} {...marks} />}
      moves={coach && !won && <RecipeCard {...coach} />}
      remark={remark()}
      instructions={t.wheels.controls}
      finished={t.wheels.finished}
      moveButtons={<TurnButtons hint={hint} />}
      hasMoreHelp={!!coach?.degree && !hint}
      choices={<ToyAndWay game={game} start={timeline.start} />}
      analysis={
        won &&
        !replayIn(state) &&
        coach?.splits && <StageSplits toy={toy} splits={coach.splits} times={game.times} />
      }
      {...{ game, names, goal, solved }}
      {...dealing}
    >
      <Section name="game-moves" title={t.wheels.movesTitle}>
        <TurnList turns={turnsApart(boardIn(state).moves, coach?.breaks ?? [])} shown={shown} />
        <TypedMoves />
      </Section>
      {byMethod && <MethodSummary toy={toy} />}
    </GamePage>
  );
}
