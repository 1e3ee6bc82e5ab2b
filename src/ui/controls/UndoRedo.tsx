import { Redo2, Undo2 } from 'lucide-react';
import { useMessages } from '../language';
import { Button } from './Button';

interface Props {
  canUndo: boolean;
  canRedo: boolean;
  step(direction: 1 | -1): void;
}

export function UndoRedo({ canUndo, canRedo, step }: Props) {
  const { undo, redo } = useMessages().shell;
  return (
    <>
      <Button icon={Undo2} text="never" label={undo} disabled={!canUndo} onClick={() => step(-1)} />
      <Button icon={Redo2} text="never" label={redo} disabled={!canRedo} onClick={() => step(1)} />
    </>
  );
}
