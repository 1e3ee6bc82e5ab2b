import { TriangleAlert, Undo2 } from 'lucide-react';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useMessages } from '../language';

/** Says that a move lost ground, and offers to go back to before it. */
export function Mistake({ text, backTo }: { text: string; backTo: number }) {
  const words = useMessages().game;
  const { playback } = useWorkspace();
  const count = playback.timeline().cursor - backTo;
  return (
    <>
      <p className="mistake">
        <TriangleAlert aria-hidden />
        {text}
      </p>
      <Button
        icon={Undo2}
        label={words.takeBack(count)}
        onClick={() => (count === 1 ? playback.step(-1) : playback.seek(backTo))}
      />
    </>
  );
}
