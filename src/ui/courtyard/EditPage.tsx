import { Columns3, Eraser, Hand, PaintBucket, Pencil, Rows3, Sparkles } from 'lucide-react';
import { memo, useState } from 'react';
import { useStore } from 'zustand';
import { tilesBetween, type Shape } from '../../core/courtyard/draft';
import { canBeMade, EXTRAS, type Extra } from '../../core/courtyard/generate';
import { AXES, MAX_COLOURS, MAX_SIZE, type Tile, type Axis } from '../../core/courtyard/yard';
import { GUTTERS, isOnGrid, tileAt } from '../../picture/courtyard/view';
import { boardIn, keptIn, solutionIn } from '../../store/controller/state';
import { TOOLS } from '../../store/courtyard/format';
import { randomSeed } from '../../store/model/records';
import { Button } from '../controls/Button';
import { Choice } from '../controls/choices';
import { ErrorText } from '../controls/errors';
import { NumberField, SeedField } from '../controls/fields';
import { Section } from '../controls/Section';
import { useLast } from '../controls/useSettled';
import { useMessages } from '../language';
import { EditorButtons } from '../shell/EditorButtons';
import { Layout } from '../shell/Layout';
import { Board } from './Board';
import { Brushes } from './Brushes';
import { useCourtyard, useGoalPicture, type Courtyard } from './hooks';
import { YardStatus, YardText } from './summaries';
import type { BeginDrag } from './viewport';
import { ColourCosts } from './WhyNotFewer';

const drawingDrag =
  ({ store, board, drawing }: Courtyard): BeginDrag =>
  (start, frame) => {
    const { tool } = store.getState().options;
    if (tool === 'pan' || !isOnGrid(frame, start)) return null;
    const { paint, end, cancel } = drawing.beginGesture(tool);
    const inSight = (tile: Tile) =>
      AXES.every((axis) => tile[axis] >= frame[axis].first && tile[axis] < frame[axis].end);
    let last = tileAt(frame, start);
    board.store.setState({ cursor: last });
    paint([last]);
    return {
      move(point) {
        const tile = tileAt(frame, point);
        paint(tilesBetween(last, tile).filter(inSight));
        last = tile;
      },
      end,
      cancel,
    };
  };

/** The yard's size and colours, and a new yard of that shape from a seed. */
const ShapeFields = memo(({ size, colours }: Shape) => {
  const words = useMessages().courtyard.draw;
  const { generate, reshape, clear } = useCourtyard().drawing;
  const [seed, setSeed] = useState('');
  const [used, setUsed] = useState('');
  const [extra, setExtra] = useState<Extra | null>(null);
  const possible = canBeMade({ size, colours, extra });
  const costs = EXTRAS.map((value) => ({ value, label: value === 0 ? 'N' : `N+${value}` }));

  function make(): void {
    const chosen = seed.trim() || randomSeed();
    setUsed(chosen);
    generate({ seed: chosen, size, colours, extra });
  }

  return (
    <>
      <div className="fields">
        <NumberField
          label={words.size}
          value={size}
          max={MAX_SIZE}
          onChange={(value) => reshape({ size: value })}
        />
        <NumberField
          label={words.colours}
          value={colours}
          max={MAX_COLOURS}
          onChange={(value) => reshape({ colours: value })}
        />
      </div>
      <Button icon={Eraser} label={words.blank} onClick={clear} />
      <Section name="generate" title={words.generateTitle}>
        <div className="field">
          {words.needs}
          <Choice<Extra | null>
            label={words.needs}
            options={[{ value: null, label: words.random }, ...costs]}
            value={extra}
            onChange={setExtra}
          />
        </div>
        <div className="fields">
          <SeedField seed={seed} onChange={setSeed} onEnter={make} />
          <Button icon={Sparkles} label={words.generate} disabled={!possible} onClick={make} />
        </div>
        {!possible && <ErrorText>{words.cannotMake}</ErrorText>}
        {used && <p className="note">{words.lastSeed(used)}</p>}
      </Section>
    </>
  );
});

const TOOL_ICONS = { tile: Pencil, row: Rows3, column: Columns3, pan: Hand };
const NO_STROKES = [] as const;

function DrawingBoard() {
  const courtyard = useCourtyard();
  const { paintAt, fill } = courtyard.drawing;
  const yard = useStore(courtyard.store, boardIn).start;
  const paintAtCursor = (reach: 'tile' | Axis) =>
    paintAt(courtyard.board.store.getState().cursor, reach);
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
      gutters={GUTTERS.edit}
      begin={drawingDrag(courtyard)}
      keys={keys}
    />
  );
}

export function EditPage() {
  const t = useMessages();
  const words = t.courtyard.draw;
  const { store, drawing, setOptions, setVariant } = useCourtyard();
  const yard = useStore(store, (state) => keptIn(state).puzzle.timeline.start);
  const tool = useStore(store, ({ options }) => options.tool);
  const solution = useLast(useStore(store, solutionIn));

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
      goal={useGoalPicture(solution?.strokes ? solution.featured : null)}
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
      <YardText yard={yard} />
      <ShapeFields size={yard.size} colours={yard.colours} />
      <Section name="costs" title={t.courtyard.why.costs}>
        {solution && (
          <ColourCosts costs={solution.costs} chosen={solution.featured} choose={setVariant} />
        )}
      </Section>
    </Layout>
  );
}
