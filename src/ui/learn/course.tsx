/** What other pages use of the courses: their words, and the offer to take one. */
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { TEACHING, type Teaching } from '../../messages/teaching';
import { isNewcomer } from '../../store/controller/learn';
import { gameIn } from '../../store/controller/state';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useLanguage } from '../language';
import './learn.css';

export const useLessonMessages = (): Teaching => TEACHING[useLanguage()];

/**
 * Beside a game's instructions, until the player has moved, won a game or done an exercise.
 * Whoever is past those needs no instructions, if there is something to say `instead`.
 */
export function CourseOffer({ children, instead }: { children: ReactNode; instead?: ReactNode }) {
  const words = useLessonMessages();
  const { definition, store, setMode } = useWorkspace();
  const isNew = useStore(useApp().records.store, (all) => isNewcomer(all, definition.name));
  const hasMoved = useStore(store, (state) => gameIn(state)?.timeline.moves.length !== 0);
  return (
    <>
      <p>{(!isNew && instead) || children}</p>
      {isNew && !hasMoved && (
        <Button icon={GraduationCap} label={words.takeCourse} onClick={() => setMode('learn')} />
      )}
    </>
  );
}
