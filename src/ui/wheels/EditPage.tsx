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
import { isReal, type Fault } from '../../core/wheels/faults';
import { BLANK, colourOf, isTriangle } from '../../core/wheels/position';
import { isAtGoal, type Wheels } from '../../core/wheels/toys';
import { swatchScene } from '../../picture/wheels/palette';
import { entered } from '../../store/wheels/definition';
import { editedPart, partFor, toolFor, type Part, type Tool } from '../../store/wheels/editor';
import { solutionIn, draftIn } from '../../store/controller/state';
import { useSetting, useTheme } from '../appContext';
import { Button } from '../controls/Button';
import { Choice } from '../controls/choices';
import { ErrorText } from '../controls/errors';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { EditorButtons } from '../shell/EditorButtons';
import { Layout, Status } from '../shell/Layout';
import { GoalButton, PastePosition, ToyButton } from './openers';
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

function EntryStatus({ whole, part }: { whole: Wheels; part: Part }) {
  // Once the part on show is right, the status tells what the other one lacks.
  const judged = partFor(
    isReal(editedPart(whole, part).position, 0, whole.toy) ? null : part,
    whole,
  );
  const wheels = editedPart(whole, judged);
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
    if (judged === 'goal') {
      const extra = piecesOf(wheels.toy).filter((piece) => piecesLeft(wheels, piece) < 0);
      const excess = extra.length > 1 ? t.wheels.goal.extra(extra.map(nameOf)) : inWords(faults[0]);
      return <Status headline={t.wheels.goal.otherPieces} detail={`${excess} ${lack}`} />;
    }
    return <Status headline={words.unreal} detail={`${inWords(faults[0])} ${lack}`} />;
  }
  if (blanks > 0) return <Status headline={words.left(blanks)} />;
  return (
    <Status
      solved={isAtGoal(whole)}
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

const PARTS: readonly Part[] = ['position', 'goal'];

export function EditPage() {
  const t = useMessages();
  const words = t.wheels.editor;
  const { store, entering, enterToy } = useWheels();
  const entries = useStore(store, (state) => draftIn(state).draft);
  const whole = entered(entries);
  const part = partFor(useStore(entering.chosenPart), whole);
  const wheels = editedPart(whole, part);
  const tool = toolFor(useStore(entering.chosen), wheels);
  const { toy, position } = wheels;
  const [paints, labels] = [usePaints(toy), useSetting('labels')];
  const nameOf = usePieceName(toy);
  const isBlank = whole.position.every((piece) => piece === BLANK);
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
      task={
        whole.goal ? (
          <Choice
            label={t.wheels.goal.edited}
            options={PARTS.map((value) => ({ value, label: t.wheels.goal.parts[value] }))}
            value={part}
            onChange={entering.setPart}
          />
        ) : (
          words.task
        )
      }
      goal={useGoalPicture(whole)}
      goalButton={<GoalButton target={whole} />}
      status={<EntryStatus {...{ whole, part }} />}
      board={board}
      caption={<Tip wheels={wheels} tool={tool} />}
      controls={
        <>
          <EditorTools wheels={wheels} tool={tool} />
          <EditorButtons>
            <Button
              icon={CircleDashed}
              label={words.blank}
              onClick={part === 'goal' ? entering.clearGoal : () => enterToy()}
            />
          </EditorButtons>
        </>
      }
    >
      <div className="actions">
        <PastePosition position={whole.position} />
        <ToyButton toy={toy} startsOpen={isBlank} onChange={entering.setToy} />
      </div>
      <Button icon={Flag} label={words.reset} onClick={entering.startFromGoal} />
    </Layout>
  );
}
