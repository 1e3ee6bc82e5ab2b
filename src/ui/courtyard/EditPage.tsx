import { Columns3, Hand, PaintBucket, Pencil, Rows3 } from 'lucide-react';
import { useStore } from 'zustand';
import { TOOLS } from '../../store/courtyard/types';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { EditorButtons } from '../shell/EditorButtons';
import { Layout } from '../shell/Layout';
import { Board } from './Board';
import { Brushes } from './Brushes';
import { StrokesPerColour } from './StrokesPerColour';
import { drawingDrag } from './drags';
import { ShapeFields } from './ShapeFields';
import { useCourtyard } from './useCourtyard';
import { useGoalPicture } from './useGoalPicture';
import type { Gutters } from './useViewport';
import { YardStatus } from './YardStatus';
import { YardText } from './YardText';

const TOOL_ICONS = { tile: Pencil, row: Rows3, column: Columns3, pan: Hand };
const GUTTERS: Gutters = [36, 12];
const NO_STROKES = [] as const;

function DrawingBoard() {
  const courtyard = useCourtyard();
  const { paintAtCursor, fill } = courtyard.drawing;
  const saved = useStore(courtyard.store, ({ watched }) => watched.start);
  const yard = useStore(courtyard.board.store, ({ preview }) => preview) ?? saved;
  const keys = {
    Space: () => paintAtCursor('tile'),
    Enter: () => paintAtCursor('tile'),
    r: () => paintAtCursor('row'),
    c: () => paintAtCursor('column'),
    f: fill,
  };
  return (
    <Board
      view={{ yard, strokes: NO_STROKES, bright: true }}
      gutters={GUTTERS}
      begin={drawingDrag(courtyard)}
      keys={keys}
    />
  );
}

export function EditPage() {
  const t = useMessages();
  const words = t.courtyard.draw;
  const { store, drawing, setOptions } = useCourtyard();
  const yard = useStore(store, ({ watched }) => watched.start);
  const tool = useStore(store, ({ options }) => options.tool);
  // The last answer stands for the few milliseconds until the next, so that nothing flickers.
  const solution = useStore(store, ({ solved }) => solved?.solution ?? null);

  const tools = (
    <>
      <Choice
        iconsOnly
        label={words.tool}
        options={TOOLS.map((value) => ({
          value,
          icon: TOOL_ICONS[value],
          label: words.tools[value],
        }))}
        value={tool}
        onChange={(chosen) => setOptions({ tool: chosen })}
      />
      <Button text="never" icon={PaintBucket} label={words.fill} onClick={drawing.fill} />
    </>
  );

  return (
    <Layout
      task={words.task}
      goal={useGoalPicture(solution?.explanation.colour ?? 1)}
      status={<YardStatus solution={solution} />}
      board={<DrawingBoard />}
      caption={tools}
      controls={
        <>
          <Brushes colours={yard.colours} />
          <EditorButtons label={solution?.strokes === 0 ? words.seeWhy : undefined} />
        </>
      }
    >
      <ShapeFields size={yard.size} colours={yard.colours} />
      <YardText yard={yard} />
      <Section name="costs" title={t.courtyard.costs.title}>
        {solution && <StrokesPerColour solution={solution} />}
      </Section>
    </Layout>
  );
}
