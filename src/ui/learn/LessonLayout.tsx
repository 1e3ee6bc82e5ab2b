import type { ReactNode } from 'react';
import type { LessonWords } from '../../messages/en/teaching';
import type { Scene } from '../../picture/scene';
import type { OpenLesson } from '../../store/game/lessons';
import { useWorkspace } from '../appContext';
import { Confetti } from '../game/GameStatus';
import { Layout, Status } from '../shell/Layout';
import { DemonstrationBar, ExerciseBar } from './LessonBar';
import { LessonList } from './LessonList';
import { useLessonMessages } from './useLessonMessages';

interface Props {
  lesson: OpenLesson;
  texts: Readonly<Record<string, LessonWords>>;
  /** In place of the part's own text. */
  task?: string;
  /** Whether the board on screen meets the goal. */
  isDone: boolean;
  goal: Scene | null;
  board: ReactNode;
  /** Without it, the caption says that the goal is met. */
  caption: ReactNode;
  /** Plays the demonstration's next move or turn. */
  advance(): void;
  moveButtons: ReactNode;
  hasMoreHelp?: boolean;
  children?: ReactNode;
}

export function LessonLayout({ lesson, texts, isDone, goal, board, caption, ...props }: Props) {
  const words = useLessonMessages();
  const all = useWorkspace().definition.course.lessons;
  const { id, part, timeline } = lesson;
  const index = all.findIndex((each) => each.id === id);
  const { exercises } = all[index];
  const endsLesson = part === exercises;
  const isLast = endsLesson && index === all.length - 1;
  const place =
    part === 0
      ? words.demonstration(timeline.cursor, timeline.moves.length)
      : words.exerciseOf(part, exercises);
  const praise = isLast ? words.courseDone : words.exerciseDone;

  return (
    <Layout
      task={props.task ?? texts[id].parts[part]}
      status={
        <Status
          headline={isDone && part > 0 ? words.wellDone : texts[id].title}
          detail={`${words.lesson(index + 1, all.length)} · ${place}`}
        >
          <Confetti burst={isDone && endsLesson} />
        </Status>
      }
      caption={caption || (isDone && <b>{part === 0 ? words.demonstrated : praise}</b>)}
      controls={
        part === 0 ? (
          <DemonstrationBar lesson={lesson} advance={props.advance} />
        ) : (
          <ExerciseBar hasMoreHelp={props.hasMoreHelp} {...{ lesson, isDone, isLast }}>
            {props.moveButtons}
          </ExerciseBar>
        )
      }
      {...{ goal, board }}
    >
      {props.children}
      <LessonList current={lesson} titleOf={(each) => texts[each].title} />
    </Layout>
  );
}
