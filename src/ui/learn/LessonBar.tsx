import { ArrowRight, Lightbulb, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenLesson } from '../../store/game/lessons';
import { isAtEnd } from '../../store/workspace/timeline';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { RewindButtons } from '../game/GameBar';
import { useMessages } from '../language';
import { Transport, usePlaybackKeys } from '../playback/Transport';
import { useLessonMessages } from './useLessonMessages';

export function DemonstrationBar({ lesson, advance }: { lesson: OpenLesson; advance(): void }) {
  const words = useLessonMessages();
  const { lessons } = useWorkspace();
  const isOver = isAtEnd(lesson.timeline);
  const main = isOver ? lessons.next : advance;
  useKeys({ n: main });
  return (
    <>
      <Transport isSecondary />
      <div className="bar">
        {!isOver && <Button label={words.skip} onClick={lessons.next} />}
        <Button
          look="primary"
          className="main"
          icon={ArrowRight}
          label={isOver ? words.tryIt : words.next}
          onClick={main}
        />
      </div>
    </>
  );
}

interface Props {
  lesson: OpenLesson;
  isDone: boolean;
  isLast: boolean;
  hasMoreHelp?: boolean;
  /** The puzzle's own buttons for making a move. */
  children: ReactNode;
}

export function ExerciseBar({ lesson, isDone, isLast, hasMoreHelp, children }: Props) {
  const [t, words] = [useMessages(), useLessonMessages()];
  const { lessons, playback, hint } = useWorkspace();
  usePlaybackKeys(playback);
  useKeys(isDone ? { n: lessons.next } : { h: hint });

  // The main button keeps its place in the tree as it changes, and so keeps the focus.
  const main = isDone
    ? { icon: ArrowRight, label: isLast ? words.toGame : words.goOn, onClick: lessons.next }
    : { icon: Lightbulb, label: hasMoreHelp ? t.game.moreHelp : t.game.hint, onClick: hint };

  return (
    <>
      {children}
      <div className="bar">
        {isDone ? (
          <Button icon={Shuffle} label={words.again} onClick={() => lessons.open(lesson)} />
        ) : (
          <RewindButtons timeline={lesson.timeline} />
        )}
        <Button look={isDone ? 'primary' : 'plain'} className="main" {...main} />
      </div>
    </>
  );
}
