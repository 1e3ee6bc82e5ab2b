import { ArrowLeftRight, ListRestart } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';

import { faultsOf, faultySlots } from '../../core/wheels/faults';
import { GOAL, isSolved, isTriangle, pieceFor, withPiece } from '../../core/wheels/position';
import { useSettings } from '../../store/app/settings';
import { isAtEnd } from '../../store/workspace/timeline';
import { editTo, setMode, stepEdits } from '../../store/wheels/actions';
import { editedPosition, wheelsDesk } from '../../store/wheels/desk';
import { useSolution } from '../../store/wheels/solutions';
import { Button } from '../controls/Button';
import { Panel } from '../controls/Panel';
import { Swatch } from '../controls/Swatch';
import { UndoRedo } from '../controls/UndoRedo';
import { historyKeys, useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { Answer } from '../shell/Answer';
import { Layout } from '../shell/Layout';
import { WatchButton } from '../shell/WatchButton';
import { BatchSlot } from './BatchSlot';
import { Figure } from './Figure';
import { PositionText, SolutionLines } from './PositionPanels';

/** A colour to give, or a swap with the slot picked first, if one is. */
type Tool = { colour: number; refused?: true } | { picked: number | null };

const SWAP: Tool = { picked: null };

function useTool() {
  const [tool, setTool] = useState<Tool>(SWAP);

  function tap(slot: number): void {
    const position = editedPosition(wheelsDesk.use.getState().draft);
    if ('colour' in tool) {
      const { colour } = tool;
      const piece = pieceFor(slot, colour);
      setTool(piece === null ? { colour, refused: true } : { colour });
      if (piece !== null) editTo(withPiece(position, slot, piece));
    } else if (tool.picked !== null && isTriangle(tool.picked) === isTriangle(slot)) {
      const { picked } = tool;
      editTo(withPiece(withPiece(position, slot, position[picked]), picked, position[slot]));
      setTool(SWAP);
    } else setTool({ picked: slot });
  }

  return { tool, setTool, tap };
}

function Editor() {
  const t = useMessages();
  const words = t.wheels.editor;
  const draft = wheelsDesk.use((state) => state.draft);
  const labels = useSettings((settings) => settings.labels);
  const { tool, setTool, tap } = useTool();
  const position = editedPosition(draft);
  const faulty = faultySlots(position);
  const picked = 'picked' in tool ? tool.picked : null;
  useKeys(historyKeys(stepEdits));

  const pieceProps = (slot: number) => ({
    role: 'button',
    tabIndex: 0,
    'aria-label': words.slot(slot, t.input.piece(position[slot])),
    'aria-pressed': slot === picked,
    className: faulty.has(slot) ? 'faulty' : '',
    ...(faulty.has(slot) && { label: labels ? `${position[slot]}!` : '!' }),
    onClick: () => tap(slot),
    onKeyDown(event: KeyboardEvent): void {
      if (event.code !== 'Space' && event.key !== 'Enter') return;
      event.preventDefault();
      tap(slot);
    },
  });

  let tip = words.swapTip;
  if ('colour' in tool) tip = tool.refused ? words.noGrey : words.paintTip;

  return (
    <>
      <div className="board">
        <Figure className="figure-of-wheels" turning="left" {...{ position, labels, pieceProps }} />
        <p className="caption" aria-live="polite">
          {tip}
        </p>
      </div>
      <div className="bar">
        <div className="palette" role="group" aria-label={words.tools}>
          <Button
            text="never"
            icon={ArrowLeftRight}
            label={words.swap}
            aria-pressed={'picked' in tool}
            onClick={() => setTool(SWAP)}
          />
          {t.input.colours.map((name, colour) => (
            <Swatch
              key={name}
              label={name}
              paint={`var(--piece-${colour})`}
              ink="var(--piece-ink)"
              text={labels ? String(2 * colour) : ''}
              chosen={'colour' in tool && tool.colour === colour}
              onClick={() => setTool({ colour })}
            />
          ))}
        </div>
        <span className="spacer" />
        <UndoRedo canUndo={draft.cursor > 0} canRedo={!isAtEnd(draft)} step={stepEdits} />
        <Button icon={ListRestart} label={words.reset} onClick={() => editTo(GOAL)} />
      </div>
    </>
  );
}

export function EditPage() {
  const t = useMessages();
  const position = editedPosition(wheelsDesk.use((state) => state.draft));
  const solution = useSolution(position);
  const faults = faultsOf(position).map(t.input.fault);

  const answer =
    faults.length > 0 ? (
      <Answer
        solved={false}
        headline={t.wheels.editor.unreal}
        detail={faults.slice(0, 2).join(' ')}
      >
        <SolutionLines solution={null} />
      </Answer>
    ) : (
      <Answer
        solved={isSolved(position)}
        headline={solution ? t.wheels.moves(solution.length) : t.shell.answer.solving}
        detail={t.wheels.shortest}
      >
        {solution && <SolutionLines solution={solution} />}
      </Answer>
    );

  return (
    <Layout answer={answer} stage={<Editor />}>
      {faults.length > 0 ? (
        <Panel title={t.wheels.editor.faults}>
          <ul className="faults">
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </Panel>
      ) : (
        <WatchButton onClick={() => setMode('watch')} />
      )}
      <BatchSlot />
      <PositionText position={position} live />
    </Layout>
  );
}
