import { ArrowLeftRight, CircleDashed, Eraser, Flag } from 'lucide-react';
import { useStore } from 'zustand';
import {
  blanksIn,
  certainFaults,
  coloursOf,
  faultySlots,
  piecesLeft,
  piecesOf,
} from '../../core/wheels/entry';
import type { Fault } from '../../core/wheels/faults';
import { BLANK, colourOf, isTriangle } from '../../core/wheels/position';
import { isAtGoal, type Wheels } from '../../core/wheels/toys';
import { swatchScene } from '../../picture/wheels/palette';
import { entered } from '../../store/wheels/definition';
import { toolFor, type Tool } from '../../store/wheels/editor';
import { solutionIn, draftIn } from '../../store/controller/state';
import { useSetting, useTheme } from '../appContext';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/errors';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { EditorButtons } from '../shell/EditorButtons';
import { Layout, Status } from '../shell/Layout';
import { PastePosition, ToyButton } from './openers';
import { useGoalPicture, usePaints, usePieceName, useWheels } from './useWheels';
import { WheelsFigure } from './WheelsFigure';

/** A swatch for each colour, with how many of its pieces are left to enter, and the two tools. */
export function EditorTools({ wheels, tool }: { wheels: Wheels; tool: Tool }) {
  const t = useMessages();
  const words = t.wheels.editor;
  const { choose } = useWheels().entering;
  const paints = usePaints(wheels.toy);
  const isEntering = blanksIn(wheels).length > 0;

  const countsOf = (colour: number) =>
    piecesOf(wheels.toy)
      .filter((piece) => colourOf(piece) === colour)
      .map((piece) => `${isTriangle(piece) ? '▲' : '▮'}${Math.max(0, piecesLeft(wheels, piece))}`);

  return (
    <div className="palette" role="group" aria-label={words.tools}>
      {coloursOf(wheels.toy).map((colour) => (
        <button
          key={colour}
          type="button"
          className="swatch"
          aria-label={t.solution.paints[paints[colour]]}
          aria-pressed={tool.kind === 'paint' && tool.colour === colour}
          onClick={() => choose({ kind: 'paint', colour })}
        >
          <span>
            <Picture scene={swatchScene(paints[colour])} />
          </span>
          {isEntering && <small aria-hidden>{countsOf(colour).join(' ')}</small>}
        </button>
      ))}
      {(['swap', 'erase'] as const).map((kind) => (
        <Button
          key={kind}
          text="never"
          icon={kind === 'swap' ? ArrowLeftRight : Eraser}
          label={words[kind]}
          aria-pressed={tool.kind === kind}
          onClick={() => choose({ kind })}
        />
      ))}
    </div>
  );
}

function EntryStatus({ wheels }: { wheels: Wheels }) {
  const t = useMessages();
  const words = t.wheels.editor;
  const solution = useStore(useWheels().store, solutionIn);
  const nameOf = usePieceName(wheels.toy);
  const faults = certainFaults(wheels);
  const blanks = blanksIn(wheels).length;

  const inWords = (fault: Fault) =>
    fault.kind === 'piece-count'
      ? words.tooMany(nameOf(fault.piece), fault.found, fault.expected)
      : t.input.fault(fault);

  if (faults.length > 0) {
    const missing = piecesOf(wheels.toy).filter((piece) => piecesLeft(wheels, piece) > 0);
    const lack = blanks === 0 && missing.length > 0 ? words.missing(missing.map(nameOf)) : '';
    return <Status headline={words.unreal} detail={`${inWords(faults[0])} ${lack}`} />;
  }
  if (blanks > 0) return <Status headline={words.left(blanks)} />;
  return (
    <Status
      solved={isAtGoal(wheels)}
      headline={solution && t.wheels.moves(solution.shortest.length)}
      detail={t.wheels.shortest}
    />
  );
}

function Tip({ wheels, tool }: { wheels: Wheels; tool: Tool }) {
  const t = useMessages();
  const words = t.wheels.editor;
  const paints = usePaints(wheels.toy);
  if (tool.kind !== 'paint') return <p>{tool.kind === 'swap' ? words.swapTip : words.eraseTip}</p>;
  const paint = t.solution.paints[paints[tool.colour]];
  if (tool.refusedSlot !== undefined) {
    return (
      <ErrorText>{words.noSuch(t.wheels.piece(paint, isTriangle(tool.refusedSlot)))}</ErrorText>
    );
  }
  const leftOf = (triangles: boolean) =>
    piecesOf(wheels.toy)
      .filter((piece) => colourOf(piece) === tool.colour && isTriangle(piece) === triangles)
      .reduce((sum, piece) => sum + Math.max(0, piecesLeft(wheels, piece)), 0);
  return (
    <p>
      <b>{words.paintTip(paint)}</b> {words.stillToEnter(leftOf(true), leftOf(false))}
    </p>
  );
}

export function EditPage() {
  const t = useMessages();
  const words = t.wheels.editor;
  const { store, entering, enterToy } = useWheels();
  const entries = useStore(store, (state) => draftIn(state).draft);
  const tool = toolFor(useStore(entering.chosen), entries);
  const wheels = entered(entries);
  const { toy, position } = wheels;
  const [paints, labels] = [usePaints(toy), useSetting('labels')];
  const nameOf = usePieceName(toy);
  const isBlank = position.every((piece) => piece === BLANK);
  const picked = tool.kind === 'swap' ? tool.picked : undefined;

  const board = (
    <WheelsFigure
      view={{ ...wheels, paints, labels, picked, faulty: faultySlots(wheels) }}
      theme={useTheme()}
      pieceName={(slot) => words.slot(slot, nameOf(position[slot]))}
      onTap={entering.tap}
    />
  );

  return (
    <Layout
      task={words.task}
      goal={useGoalPicture(toy)}
      status={<EntryStatus wheels={wheels} />}
      board={board}
      caption={<Tip wheels={wheels} tool={tool} />}
      controls={
        <>
          <EditorTools wheels={wheels} tool={tool} />
          <EditorButtons>
            <Button icon={CircleDashed} label={words.blank} onClick={() => enterToy()} />
          </EditorButtons>
        </>
      }
    >
      <div className="actions">
        <PastePosition position={position} />
        <ToyButton toy={toy} startsOpen={isBlank} onChange={entering.setToy} />
      </div>
      <Button icon={Flag} label={words.reset} onClick={entering.startFromGoal} />
    </Layout>
  );
}
