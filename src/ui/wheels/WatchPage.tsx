import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { endsAfter, stagesIn, turnsIn, type ShownTurn } from '../../store/wheels/shownTurns';
import { wheelsAt } from '../../store/wheels/workspace';
import { adviceIn, isOffSolution, solutionIn } from '../../store/controller/state';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { BackToSolution, BoardTransport } from '../playback/Transport';
import { Layout, Status } from '../shell/Layout';
import { lazyComponent } from '../shell/lazyComponent';
import { Board } from './Board';
import { useTurnAnimation } from './turnAnimation';
import { TurnList } from './turns';
import { useGoalPicture, useStageName, useWheels } from './useWheels';
import { WatchSections } from './WatchSections';

const ListGlimpse = lazyComponent(async () => (await import('./PositionList')).ListGlimpse);
const Stages = lazyComponent(async () => (await import('./Stages')).Stages);

/** A step is a whole turn, as the caption and the arrow show it. The scrubber goes by single moves. */
function TurnTransport({ turns }: { turns: readonly ShownTurn[] }) {
  const { store, playback } = useWheels();
  // Someone who entered the position has the toy in hand, and goes turn by turn.
  const isEntered = useStore(store, ({ draft }) => draft.draft.moves.length > 0);

  function step(direction: 1 | -1): void {
    const { cursor } = playback.timeline();
    const turn = turns.find((each) => endsAfter(each, direction > 0 ? cursor : cursor - 1));
    if (!turn) return;
    const target = direction > 0 ? turn.from + turn.clicks : turn.from;
    for (const _ of range(Math.abs(target - cursor))) playback.step(direction);
  }

  return <BoardTransport main={isEntered ? 'forward' : 'play'} step={step} />;
}

export function WatchPage() {
  const t = useMessages();
  const words = t.wheels;
  const { store, list } = useWheels();
  const state = useStore(store);
  const hasList = useStore(list.store, ({ batch }) => batch !== null);
  const picture = useTurnAnimation();
  const { watched } = state;
  const { toy } = watched.start;
  const stageName = useStageName(toy);
  const [solution, stages] = [solutionIn(state), stagesIn(state)];
  const turns = turnsIn(state);

  // Off the solution, the answer is about the position on show.
  const isOff = isOffSolution(state);
  const subject = isOff ? wheelsAt(watched) : watched.start;
  const shortest = isOff ? adviceIn(state)?.rest : solution?.shortest;
  const { shown, solved } = picture;
  const turn = turns.find((each) => endsAfter(each, shown));
  const rest = turn && { move: turn.move, clicks: turn.from + turn.clicks - shown };

  function detail(length: number): string {
    if (stages) return words.method.beside(length);
    if (length === 0) return words.atGoal;
    return isOff ? words.fromHere : words.shortest;
  }

  const count = stages ? watched.moves.length : shortest && (shortest.length || watched.cursor);
  const status = (
    <Status
      solved={solved}
      headline={typeof count === 'number' ? words.moves(count) : null}
      detail={shortest && detail(shortest.length)}
    />
  );

  const caption = (
    <>
      {rest && (
        <p className="turn">
          {turn.part && turn.piece !== undefined && (
            <small>
              {stageName(turn.piece)} · {words.method.parts[turn.part]}{' '}
            </small>
          )}
          <b>{t.solution.turn(rest)}</b>
        </p>
      )}
      {!rest && solved && <p>{words.finished}</p>}
      {isOff && state.playingTo === null && <BackToSolution />}
    </>
  );

  return (
    <Layout
      task={hasList ? <ListGlimpse /> : words.task[toy]}
      goal={useGoalPicture(toy)}
      status={status}
      board={<Board picture={picture} arrow={picture.motion === 'held' ? undefined : rest} />}
      caption={caption}
      moves={<TurnList turns={turns} shown={shown} />}
      controls={<TurnTransport turns={turns} />}
    >
      <WatchSections {...{ subject, shortest }} />
      {stages && (
        <Section name="stages" title={words.method.stages}>
          <Stages {...{ toy, stages, shown }} />
        </Section>
      )}
    </Layout>
  );
}
