import { Gamepad2, Star } from 'lucide-react';
import { useMemo } from 'react';
import { bestAnswer } from '../../core/courtyard/costs';
import { rolesOf } from '../../core/courtyard/plan';
import { sameStroke, type Stroke } from '../../core/courtyard/yard';
import { useAnalysis, watchColour, type Analysis } from '../../store/courtyard/analysis';
import { courtyardDesk } from '../../store/courtyard/desk';
import { playYard } from '../../store/courtyard/playing';
import { useTools } from '../../store/courtyard/tools';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { Transport } from '../playback/Transport';
import { Layout } from '../shell/Layout';
import { Board } from './Board';
import { ColourTag } from './Brushes';
import { CostsPanel } from './CostsPanel';
import type { Scene } from './scene';
import { Strokes, useShownStrokes } from './Strokes';
import { linesShowing, WhyPanel } from './WhyPanel';
import { YardAnswer, YardText } from './YardPanels';

/** Strokes from a link may be somebody's own, and then nothing is known of their purpose. */
const isThePlan = (moves: readonly Stroke[], analysis: Analysis | null): boolean =>
  moves.length === analysis?.plan.length &&
  moves.every((stroke, index) => sameStroke(stroke, analysis.plan[index]));

export function WatchPage() {
  const t = useMessages();
  const words = t.courtyard;
  const analysis = useAnalysis();
  const moves = courtyardDesk.use((state) => state.board.moves);
  const evidence = useTools((tools) => tools.evidence);
  const { yard, strokes, solved } = useShownStrokes();
  const roles = useMemo(
    () => (isThePlan(moves, analysis) ? rolesOf(moves) : undefined),
    [moves, analysis],
  );

  const next = moves.at(strokes.length);
  const role = roles?.at(strokes.length);
  let scene: Scene = { yard, strokes, next, isHelper: role === 'helper' };
  let caption = next ? (
    <>
      <ColourTag colour={next.colour} />
      <span>
        <b>{words.stroke(next)}.</b> {role && words.purpose(role, next.axis)}
      </span>
    </>
  ) : (
    solved && words.finished
  );

  const shownEvidence = evidence ?? (moves.length === 0 ? 'confinedTo' : null);
  if (analysis && shownEvidence && strokes.length === 0) {
    const { explanation } = analysis;
    const { colour: featured, counts } = explanation;
    scene = { yard, strokes, featured, counts, lit: linesShowing(shownEvidence, explanation) };
    caption = words.why.counts(featured);
  }

  const stage = (
    <>
      <Board scene={scene} caption={caption} />
      <Transport desk={courtyardDesk} />
      <Strokes roles={roles} />
    </>
  );
  const fewest = analysis ? bestAnswer(analysis.costs).strokes : 0;

  return (
    <Layout answer={<YardAnswer analysis={analysis} solved={solved} />} stage={stage}>
      {analysis && fewest > 0 && (
        <div className="actions">
          {(analysis.strokes !== fewest || !roles) && (
            <Button icon={Star} label={words.showBest} onClick={() => watchColour(null)} />
          )}
          <Button icon={Gamepad2} label={t.shell.answer.tryIt} onClick={() => playYard(analysis)} />
        </div>
      )}
      <YardText live={false} />
      {analysis && <CostsPanel costs={analysis.costs} shown={analysis.explanation.colour} />}
      {analysis && <WhyPanel analysis={analysis} />}
    </Layout>
  );
}
