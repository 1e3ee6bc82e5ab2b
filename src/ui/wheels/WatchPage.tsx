import { memo, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { isComplete } from '../../store/wheels/format';
import { endsAfter, shownTurns, turnsIn } from '../../store/wheels/shownTurns';
import { wheelsAt } from '../../store/wheels/definition';
import {
  boardIn,
  countIn,
  draftIn,
  keptIn,
  ownMovesIn,
  solutionIn,
} from '../../store/controller/state';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { BackToSolution, BoardTransport } from '../playback/Transport';
import { Layout, Status } from '../shell/Layout';
import { lazyComponent } from '../shell/lazyComponent';
import { Board } from './Board';
import type { ShownEffect } from './exploring/TypedMoves';
import { GoalButton } from './openers';
import { useTurnAnimation } from './turnAnimation';
import { TurnList } from './turns';
import { taskOf, useGoalPicture, useStageName, useWheels } from './useWheels';
import { WatchSections } from './WatchSections';

const ListGlimpse = lazyComponent(async () => (await import('./PositionList')).ListGlimpse);
const HowItWasFound = lazyComponent(
  async () => (await import('./exploring/HowItWasFound')).HowItWasFound,
);
const GoalProgress = lazyComponent(async () => (await import('./exploring/goals')).GoalProgress);
const ProgramAnswer = lazyComponent(async () => (await import('./exploring/Ties')).ProgramAnswer);
const Stages = lazyComponent(async () => (await import('./Stages')).Stages);

/** A step is a whole turn, as the caption and the arrow show it. The scrubber goes by single moves. */
const TurnTransport = memo(() => {
  const { store, playback } = useWheels();
  // Someone who entered the position has the toy in hand, and goes turn by turn.
  const isEntered = useStore(store, (state) => draftIn(state).draft.moves.length > 0);

  function step(direction: 1 | -1): void {
    const { cursor } = playback.timeline();
    const turn = turnsIn(store.getState()).find((each) =>
      endsAfter(each, direction > 0 ? cursor : cursor - 1),
    );
    if (!turn) return;
    const target = direction > 0 ? turn.from + turn.clicks : turn.from;
    for (const _ of range(Math.abs(target - cursor))) playback.step(direction);
  }

  return <BoardTransport main={isEntered ? 'forward' : 'play'} step={step} />;
});

/** The position that the person's own moves reach, which the answer is about. */
function useReached() {
  const { store } = useWheels();
  const start = useStore(store, (state) => boardIn(state).start);
  const moves = useStore(store, (state) => boardIn(state).moves);
  const cursor = useStore(store, ownMovesIn);
  return useMemo(() => wheelsAt({ start, moves, cursor }), [start, moves, cursor]);
}

/** They stay the same objects while they play, so that their list is not made again at each move. */
function useTurns() {
  const { store } = useWheels();
  const moves = useStore(store, (state) => boardIn(state).moves);
  const own = useStore(store, ownMovesIn);
  const stages = useStore(store, (state) => solutionIn(state)?.stages);
  return useMemo(() => shownTurns(moves, own, stages), [moves, own, stages]);
}

export function WatchPage() {
  const t = useMessages();
  const words = t.wheels;
  const { store, list, setMode } = useWheels();
  const state = useStore(store);
  const hasList = useStore(list.store, ({ batch }) => batch !== null);
  const [effect, showEffect] = useState<ShownEffect | null>(null);
  const picture = useTurnAnimation();
  const { timeline, own, solution } = keptIn(state).puzzle;
  const { toy } = timeline.start;
  const stageName = useStageName(toy);
  const { stages, shortest } = solution ?? {};
  const turns = useTurns();
  const subject = useReached();
  const goal = useGoalPicture(subject);
  const isUnfinished = !isComplete(subject);
  const { shown, solved } = picture;
  const turn = turns.find((each) => endsAfter(each, shown));
  const rest =
    turn && !effect ? { move: turn.move, clicks: turn.from + turn.clicks - shown } : undefined;

  if (state.options.showsSearch && shortest?.length) {
    return <HowItWasFound wheels={subject} shortest={shortest} />;
  }

  function task() {
    const { answer } = state.options;
    if (answer && isComplete(timeline.start))
      return <ProgramAnswer wheels={timeline.start} given={answer} />;
    return hasList ? <ListGlimpse /> : taskOf(subject, t);
  }

  function detail(length: number): string {
    if (timeline.cursor < own) return t.shell.answer.withOwn;
    if (stages) return words.method.beside(length);
    if (length === 0) return words.atGoal;
    return own > 0 ? words.fromHere : words.shortest;
  }

  const count = countIn(state);
  const status = isUnfinished ? (
    <Status headline={words.editor.unfinished} detail={words.editor.unfinishedDetail} />
  ) : (
    <Status
      solved={solved}
      headline={count === null ? null : words.moves(count)}
      detail={shortest && detail(shortest.length)}
    />
  );

  const caption = (
    <>
      {effect && <p className="effect-sentence">{effect.sentence}</p>}
      {subject.goal && !solution && !isUnfinished && own === 0 && <GoalProgress />}
      {turn && rest && (
        <div className="turn">
          <p>
            {turn.part && turn.piece !== undefined && (
              <small>
                {stageName(turn.piece)} · {words.method.parts[turn.part]}{' '}
              </small>
            )}
            <b>{t.solution.turn(rest)}</b>
          </p>
        </div>
      )}
      {isUnfinished && (
        <Button look="primary" label={words.editor.goOn} onClick={() => setMode('edit')} />
      )}
      {!turn && !effect && solved && <p>{words.finished}</p>}
      {own > 0 && state.playingTo === null && <BackToSolution />}
    </>
  );

  return (
    <Layout
      task={task()}
      goal={goal}
      goalButton={<GoalButton target={subject} />}
      status={status}
      board={
        <Board
          picture={picture}
          isLocked={isUnfinished}
          paths={effect?.paths}
          arrow={picture.motion === 'held' ? undefined : rest}
        />
      }
      caption={caption}
      moves={<TurnList turns={turns} shown={shown} />}
      controls={<TurnTransport />}
    >
      <WatchSections {...{ subject, shortest, showEffect }} />
      {stages && (
        <Section name="stages" title={words.method.stages}>
          <Stages {...{ toy, stages, shown, own }} />
        </Section>
      )}
    </Layout>
  );
}
