import { Check } from 'lucide-react';
import { useStore } from 'zustand';
import { isDone, type LessonPart } from '../../store/game/lessons';
import { useApp, useWorkspace } from '../appContext';
import { useLessonMessages } from './useLessonMessages';

interface Props {
  current: LessonPart;
  titleOf(id: string): string;
}

/** Every lesson, and the parts of the one on show. */
export function LessonList({ current, titleOf }: Props) {
  const words = useLessonMessages();
  const { definition, lessons } = useWorkspace();
  const records = useStore(useApp().records.store);
  const done = (part: LessonPart) => isDone(records, definition.name, part);
  const tick = <Check className="done" role="img" aria-label={words.done} />;

  function partButton(each: LessonPart) {
    const { part } = each;
    return (
      <button
        key={part}
        type="button"
        aria-current={part === current.part ? 'step' : undefined}
        onClick={() => lessons.open(each)}
      >
        {part === 0 ? (
          words.demo
        ) : (
          <span aria-label={words.exercise(part)} role="img">
            {part}
          </span>
        )}
        {done(each) && tick}
      </button>
    );
  }

  function row({ id }: { id: string }, index: number) {
    const parts = lessons.parts.filter((each) => each.id === id);
    return (
      <li key={id} className={id === current.id ? 'current' : undefined}>
        <button type="button" onClick={() => lessons.open(parts[0])}>
          {index + 1}. {titleOf(id)}
          {parts.slice(1).every(done) && tick}
        </button>
        {id === current.id && <div className="parts">{parts.map(partButton)}</div>}
      </li>
    );
  }

  return (
    <>
      <h2 className="label">{words.course}</h2>
      <ol className="lessons">{definition.course.lessons.map(row)}</ol>
    </>
  );
}
