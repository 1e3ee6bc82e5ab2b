import { Columns3, Hand, PaintBucket, Pencil, Rows3 } from 'lucide-react';
import type { Axis } from '../../core/courtyard/yard';
import { useFindings } from '../../store/courtyard/analysis';
import { courtyardDesk } from '../../store/courtyard/desk';
import { beginGesture, canUndoEdit, fillYard, stepEdits } from '../../store/courtyard/drawing';
import { setMode } from '../../store/courtyard/playing';
import { useTools } from '../../store/courtyard/tools';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { UndoRedo } from '../controls/UndoRedo';
import { historyKeys, useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { Layout } from '../shell/Layout';
import { WatchButton } from '../shell/WatchButton';
import { Board } from './Board';
import { Brushes } from './Brushes';
import { CostsPanel } from './CostsPanel';
import { beginDrawing } from './drags';
import { ShapePanel } from './ShapePanel';
import { Strokes } from './Strokes';
import { YardAnswer, YardText } from './YardPanels';

const TOOLS = [
  ['tile', Pencil],
  ['row', Rows3],
  ['column', Columns3],
  ['pan', Hand],
] as const;

const paintAtCursor = (reach: 'tile' | Axis) => () =>
  beginGesture(reach).paint([useTools.getState().cursor]);

const KEYS = {
  Space: paintAtCursor('tile'),
  Enter: paintAtCursor('tile'),
  KeyR: paintAtCursor('row'),
  KeyC: paintAtCursor('column'),
  KeyF: fillYard,
};

function ToolBar() {
  const words = useMessages().courtyard.draw;
  const colours = courtyardDesk.use(({ draft }) => draft.colours);
  const canUndo = courtyardDesk.use(canUndoEdit);
  const canRedo = courtyardDesk.use(({ draft }) => draft.undone.length > 0);
  const tool = useTools((tools) => tools.tool);
  useKeys(historyKeys(stepEdits));
  return (
    <div className="bar">
      <Brushes colours={colours} />
      <Choice
        iconsOnly
        label={words.tool}
        options={TOOLS.map(([value, icon]) => ({ value, icon, label: words.tools[value] }))}
        value={tool}
        onChange={(chosen) => useTools.setState({ tool: chosen })}
      />
      <Button text="never" icon={PaintBucket} label={words.fill} onClick={fillYard} />
      <span className="spacer" />
      <UndoRedo canUndo={canUndo} canRedo={canRedo} step={stepEdits} />
    </div>
  );
}

const toolBar = <ToolBar />;

export function EditPage() {
  const t = useMessages();
  const yard = courtyardDesk.use((state) => state.board.start);
  // The last answer stands for the few milliseconds until the next, so that nothing flickers.
  const analysis = useFindings((findings) => findings.analysis);

  const stage = (
    <>
      <Board
        takesTouch
        scene={{ yard, strokes: [], bright: true }}
        caption={t.courtyard.draw.tip}
        begin={beginDrawing}
        keys={KEYS}
      />
      {toolBar}
      <Strokes />
    </>
  );

  return (
    <Layout answer={<YardAnswer analysis={analysis} solved={false} />} stage={stage}>
      <WatchButton
        label={analysis?.strokes === 0 ? t.courtyard.why.titleImpossible : undefined}
        onClick={() => setMode('watch')}
      />
      <ShapePanel size={yard.size} colours={yard.colours} />
      <YardText live />
      {analysis && <CostsPanel costs={analysis.costs} shown={analysis.explanation.colour} />}
    </Layout>
  );
}
