import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isNewcomer } from '../../store/game/lessons';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useLessonMessages } from './useLessonMessages';

/** Beside a game's instructions, until the player has moved, won a game or done an exercise. */
export function CourseOffer({ children }: { children: ReactNode }) {
  const words = useLessonMessages();
  const { definition, store, setMode } = useWorkspace();
  const isNew = useStore(useApp().records.store, (all) => isNewcomer(all, definition.name));
  const hasMoved = useStore(store, ({ game }) => game?.timeline.moves.length !== 0);
  return (
    <>
      <p>{children}</p>
      {isNew && !hasMoved && (
        <Button icon={GraduationCap} label={words.takeCourse} onClick={() => setMode('learn')} />
      )}
    </>
  );
}
