import { Undo2 } from 'lucide-react';
import { useStore } from 'zustand';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useMessages } from '../language';

/** The way back from moves that are not the solution, whether made by hand or brought by a link. */
export function BackToSolution() {
  const { store, playback, setVariant } = useWorkspace();
  const detour = useStore(store, (state) => state.detour);
  return (
    <Button
      icon={Undo2}
      label={useMessages().shell.answer.backToSolution}
      onClick={() => (detour ? playback.seek(detour.from) : setVariant(store.getState().variant))}
    />
  );
}
