import { ArrowLeftRight, Eraser } from 'lucide-react';
import { blanksIn, coloursOf, piecesLeft, piecesOf } from '../../core/wheels/entry';
import { colourOf, isTriangle } from '../../core/wheels/position';
import type { Wheels } from '../../core/wheels/toys';
import { swatchScene } from '../../picture/wheels/palette';
import type { Tool } from '../../store/wheels/editorTaps';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { usePaints, useWheels } from './useWheels';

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
