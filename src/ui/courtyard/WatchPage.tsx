import { Gamepad2, Star } from 'lucide-react';
import { memo, useMemo } from 'react';
import { useStore } from 'zustand';
import { bestAnswer, formatAnswer, rolesOf } from '../../core/courtyard/solve';
import { linesOf, type Explanation } from '../../core/courtyard/explain';
import type { Line, Yard } from '../../core/courtyard/yard';
import type { YardView } from '../../picture/courtyard/view';
import type { Evidence } from '../../store/courtyard/boardState';
import type { YardSolution } from '../../store/courtyard/types';
import { isOffSolution, solutionIn } from '../../store/controller/state';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { BoardTransport } from '../playback/Transport';
import { Layout } from '../shell/Layout';
import { lazyComponent } from '../shell/lazyComponent';
import { OutputLine } from '../controls/CopyButton';
import { Board } from './Board';
import { useCourtyard, useGoalPicture, useStrokeAnimation } from './hooks';
import { StrokeList, YardStatus, YardText } from './summaries';

const StrokesPerColour = lazyComponent(
  async () => (await import('./WhyNotFewer')).StrokesPerColour,
);
const WhyNotFewer = lazyComponent(async () => (await import('./WhyNotFewer')).WhyNotFewer);

const linesShowing = (evidence: Evidence, explanation: Explanation): Line[] =>
  evidence === 'confinedTo'
    ? (explanation.confinedTo ?? [])
    : explanation[evidence].flatMap(linesOf);

const Sections = memo(({ yard, solution }: { yard: Yard; solution: YardSolution | null }) => {
  const t = useMessages();
  const words = t.courtyard;
  const { store, games, setVariant } = useCourtyard();
  const isOff = useStore(store, isOffSolution);
  const best = solution && bestAnswer(solution.costs);
  return (
    <>
      <div className="actions">
        <YardText yard={yard} />
        <Button
          icon={Gamepad2}
          label={t.shell.answer.tryIt}
          disabled={!best?.strokes}
          onClick={() => games.playOwn(yard)}
        />
      </div>
      {best && best.strokes > 0 && (isOff || solution.strokes !== best.strokes) && (
        <Button icon={Star} label={words.showBest} onClick={() => setVariant(null)} />
      )}
      {best && (
        <OutputLine
          title={t.shell.answer.contestOutput}
          copy={t.shell.answer.copyOutput}
          line={formatAnswer(best)}
        />
      )}
      <Section
        name="why"
        title={solution?.strokes === 0 ? words.why.titleImpossible : words.why.title}
      >
        {solution && <WhyNotFewer solution={solution} size={yard.size} />}
      </Section>
      <Section name="costs" title={words.costs.title}>
        {solution && <StrokesPerColour solution={solution} />}
      </Section>
    </>
  );
});

const transport = <BoardTransport />;

export function WatchPage() {
  const t = useMessages();
  const words = t.courtyard;
  const { store, board } = useCourtyard();
  const solution = useStore(store, solutionIn);
  const moves = useStore(store, ({ watched }) => watched.moves);
  const isOff = useStore(store, isOffSolution);
  const chosen = useStore(board.store, (state) => state.evidence);
  const { yard, strokes, solved, progress } = useStrokeAnimation();
  // Strokes from a link may be somebody's own, and then nothing is known of their purpose.
  const roles = useMemo(() => (isOff ? [] : rolesOf(moves)), [moves, isOff]);
  const plan = useMemo(
    () => (solution?.strokes ? t.solution.plan(solution.moves, yard.size) : undefined),
    [t, solution, yard],
  );

  const evidence = chosen ?? (moves.length === 0 ? 'confinedTo' : null);
  const explanation = solution?.explanation;
  const lit = useMemo(
    () => (evidence && explanation ? linesShowing(evidence, explanation) : undefined),
    [evidence, explanation],
  );

  const next = moves.at(strokes.length);
  const role = roles.at(strokes.length);
  const featured = explanation?.colour;
  let view: YardView = { yard, strokes, featured, next, order: moves };
  let caption = solved ? <p>{words.finished}</p> : null;
  if (lit && explanation && strokes.length === 0) {
    view = { yard, strokes, featured, lit, counts: explanation.counts };
    caption = <p>{words.why.counts(explanation.colour)}</p>;
  } else if (next) {
    caption = (
      <p>
        <b>{words.numbered(strokes.length + 1, next)}</b> {role && words.purpose(role, next.axis)}
      </p>
    );
  }

  return (
    <Layout
      task={words.task}
      goal={useGoalPicture(featured ?? 1)}
      status={<YardStatus solution={solution} plan={isOff ? undefined : plan} solved={solved} />}
      board={<Board view={view} progress={progress} pointedOut={chosen ? lit : undefined} />}
      caption={caption}
      moves={<StrokeList moves={moves} marked={strokes.length} />}
      controls={transport}
    >
      <Sections yard={yard} solution={solution} />
    </Layout>
  );
}
