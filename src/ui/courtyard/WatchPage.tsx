import { CircleHelp, Gamepad2, Star } from 'lucide-react';
import { memo, useMemo } from 'react';
import { useStore } from 'zustand';
import { bestAnswer, formatAnswer } from '../../core/courtyard/solve';
import { soleColour } from '../../core/courtyard/runs';
import type { Yard } from '../../core/courtyard/yard';
import type { YardSolution } from '../../store/courtyard/definition';
import { countIn, keptIn, ownMovesIn } from '../../store/controller/state';
import { Button } from '../controls/Button';
import { useLast } from '../controls/useSettled';
import { useMessages } from '../language';
import { BoardTransport } from '../playback/Transport';
import { Layout } from '../shell/Layout';
import { CopyButton, OutputLine } from '../controls/CopyButton';
import { Board } from './Board';
import { useCourtyard, useGoalPicture, useStrokeAnimation } from './hooks';
import { Claim, StrokeList, useNextStroke, YardStatus, YardText } from './summaries';
import { useWhyNotFewer } from './WhyNotFewer';

/** The plan in a sentence, and what else can be done with the answer. */
const Answer = memo(({ yard, solution }: { yard: Yard; solution: YardSolution }) => {
  const t = useMessages();
  const words = t.courtyard;
  const { store, games, setVariant } = useCourtyard();
  const isOff = useStore(store, ownMovesIn) > 0;
  const best = bestAnswer(solution.costs);
  const plan = t.solution.plan(solution.moves, yard.size);
  return (
    <>
      {solution.strokes > 0 && !isOff && (
        <div className="plan">
          <p>{`${plan}.`}</p>
          <CopyButton label={words.copyPlan} text={() => plan} />
        </div>
      )}
      <OutputLine
        title={t.shell.answer.contestOutput}
        copy={t.shell.answer.copyOutput}
        line={formatAnswer(best)}
      />
      {best.strokes > 0 && (
        <div className="actions">
          {(isOff || solution.strokes !== best.strokes) && (
            <Button icon={Star} label={words.showBest} onClick={() => setVariant(null)} />
          )}
          <Button
            icon={Gamepad2}
            label={t.shell.answer.tryIt}
            onClick={() => games.playOwn(yard)}
          />
        </div>
      )}
    </>
  );
});

const transport = <BoardTransport />;

export function WatchPage() {
  const words = useMessages().courtyard;
  const { store } = useCourtyard();
  const { yard, strokes, solved, progress } = useStrokeAnimation();
  const { solution: latest, timeline } = useStore(store, (state) => keptIn(state).puzzle);
  // Another colour's solution takes a moment, and the last one stands until then.
  const last = useLast(
    useMemo(() => latest && { latest, of: timeline.start }, [latest, timeline.start]),
  );
  const solution = last?.of === yard ? last.latest : null;
  const own = useStore(store, (state) => (ownMovesIn(state) > 0 ? countIn(state) : null));
  const { moves } = timeline;
  const next = useNextStroke(yard, moves, strokes.length);
  const { shown: why, toggle } = useWhyNotFewer(yard, solution, moves.length > 0);

  function ending() {
    const colour = soleColour(strokes);
    if (!solution || !colour || solution.costs[colour - 1] !== strokes.length)
      return <p>{words.finished}</p>;
    const isBest = strokes.length === bestAnswer(solution.costs).strokes;
    return (
      <Claim words={words.summary(yard.size, strokes.length - yard.size, isBest ? null : colour)} />
    );
  }

  const featured = solution?.featured;
  const view = useMemo(
    () => ({ yard, strokes, featured, ...next?.marks }),
    [yard, strokes, featured, next],
  );
  return (
    <Layout
      task={words.task}
      goal={useGoalPicture(solution?.strokes ? solution.featured : null)}
      status={<YardStatus solution={solution} own={own} solved={solved && !why} />}
      board={<Board view={why?.view ?? view} progress={progress} pointedOut={why?.pointedOut} />}
      caption={why?.caption ?? next?.caption ?? (solved && ending())}
      moves={!why && <StrokeList moves={moves} marked={strokes.length} />}
      controls={why?.controls ?? transport}
    >
      <div className="actions">
        <YardText yard={yard} />
        <Button
          icon={CircleHelp}
          label={words.why.title}
          aria-pressed={why !== null}
          disabled={!solution?.costs.some(Boolean)}
          onClick={toggle}
        />
      </div>
      {solution && <Answer yard={yard} solution={solution} />}
    </Layout>
  );
}
