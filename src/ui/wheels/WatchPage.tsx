import { FastForward, Gamepad2 } from 'lucide-react';
import { CONTEST_LIMIT } from '../../core/wheels/moves';
import { isSolved } from '../../core/wheels/position';
import { isAtEnd } from '../../store/workspace/timeline';
import { playPosition, solveFromHere } from '../../store/wheels/actions';
import { positionOn, wheelsDesk } from '../../store/wheels/desk';
import { subjectOf, useSolution, useSolutions } from '../../store/wheels/solutions';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { Transport } from '../playback/Transport';
import { Answer } from '../shell/Answer';
import { Layout } from '../shell/Layout';
import { BatchSlot } from './BatchSlot';
import { Board, Turns } from './Board';
import { CensusPanel } from './CensusPanel';
import { PositionText, SolutionLines } from './PositionPanels';
import { SequencePanel } from './SequencePanel';
import { useLooksSolved } from './turnAnimation';

/** After moves by hand, Play goes on to the goal instead of replaying them. */
const playingToGoal = {
  ...wheelsDesk,
  play(): void {
    const timeline = wheelsDesk.timeline();
    if (isAtEnd(timeline) && !isSolved(positionOn(timeline))) solveFromHere();
    else wheelsDesk.play();
  },
};

export function WatchPage() {
  const t = useMessages();
  const board = wheelsDesk.use((state) => state.board);
  const playing = wheelsDesk.use((state) => state.playing);
  const subject = subjectOf(
    board,
    useSolutions((state) => state.known),
  );
  const solution = useSolution(subject);
  const distance = useSolution(positionOn(board))?.length ?? solution?.length;
  const solved = useLooksSolved();
  const strayed = subject !== board.start;

  function detail(length: number): string {
    if (length === 0) return t.wheels.atGoal;
    if (strayed) return t.wheels.fromHere;
    return length > CONTEST_LIMIT ? t.wheels.beyond(CONTEST_LIMIT) : t.wheels.shortest;
  }

  const count = solution?.length === 0 ? board.cursor : solution?.length;
  const answer = (
    <Answer
      solved={solved}
      headline={count === undefined ? t.shell.answer.solving : t.wheels.moves(count)}
      detail={solution && detail(solution.length)}
    >
      {solution && <SolutionLines solution={solution} />}
    </Answer>
  );

  const stage = (
    <>
      <Board />
      <Transport desk={playingToGoal} />
      <Turns />
    </>
  );

  return (
    <Layout answer={answer} stage={stage}>
      <div className="actions">
        <Button
          icon={FastForward}
          label={t.game.solve}
          disabled={!distance || playing}
          onClick={solveFromHere}
        />
        <Button
          icon={Gamepad2}
          label={t.shell.answer.tryIt}
          disabled={!solution?.length}
          onClick={() => playPosition(subject)}
        />
      </div>
      <BatchSlot />
      <PositionText position={subject} live={false} />
      {distance !== undefined && <CensusPanel distance={distance} />}
      <SequencePanel />
    </Layout>
  );
}
