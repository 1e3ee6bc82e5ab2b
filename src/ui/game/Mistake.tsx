import { TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useMessages } from '../language';

interface Props {
  text: string;
  backTo: number;
  children?: ReactNode;
}

/** Says that a move lost ground, and offers to go back to before it. */
export function Mistake({ text, backTo, children }: Props) {
  const words = useMessages().game;
  const { playback } = useWorkspace();
  const count = playback.timeline().cursor - backTo;
  return (
    <>
      <p className="mistake">
        <TriangleAlert aria-hidden />
        <span>
          {text} {children}
        </span>
      </p>
      <Button
        icon={Undo2}
        label={words.takeBack(count)}
        onClick={() => (count === 1 ? playback.step(-1) : playback.seek(backTo))}
      />
    </>
  );
}
