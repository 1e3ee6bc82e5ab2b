import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { boardIn, keptIn } from '../../store/controller/state';
import { useWorkspace } from '../appContext';
import { Button, UndoRedo } from '../controls/Button';
import { historyKeys, useKeys } from '../controls/useKeys';
import { useMessages } from '../language';

/** Undo, Redo and the main action of both editors. */
export function EditorButtons({ label, children }: { label?: string; children?: ReactNode }) {
  const t = useMessages();
  const { definition, store, editor, setMode } = useWorkspace();
  const { canStep } = definition.drafts;
  const {
    draft: { draft },
    previous,
  } = useStore(store, (state) => keptIn(state).puzzle);
  const isComplete = useStore(store, (state) => definition.isComplete(boardIn(state).start));
  useKeys(historyKeys(editor.step));
  return (
    <div className="bar">
      <UndoRedo
        canUndo={canStep(draft, -1) || previous !== undefined}
        canRedo={canStep(draft, 1)}
        step={editor.step}
      />
      {children}
      <Button
        look="primary"
        className="main"
        icon={Eye}
        label={label ?? t.shell.answer.solve}
        disabled={!isComplete}
        onClick={() => setMode('watch')}
      />
    </div>
  );
}
