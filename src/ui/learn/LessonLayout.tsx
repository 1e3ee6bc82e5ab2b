/** The page of a lesson, for either puzzle: its status, its buttons and the list of lessons. */
import { ArrowRight, Check, Lightbulb, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LessonWords } from '../../messages/en/teaching';
import type { Scene } from '../../picture/scene';
import { isDone as isRecorded, queueAfter } from '../../store/controller/learn';
import { type LessonPart, type Lesson } from '../../store/model/definition';
import { isAtEnd } from '../../store/model/timeline';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { RewindButtons } from '../game/GameBar';
import { Confetti } from '../game/GameStatus';
import { useMessages } from '../language';
import { BoardTransport, usePlaybackKeys } from '../playback/Transport';
import { Layout, Status } from '../shell/Layout';
import { useLessonMessages } from './course';

/** Its step forward is a whole turn. */
function DemonstrationBar({ isOver, advance }: { isOver: boolean; advance(): void }) {
  const { lessons, playback } = useWorkspace();
  useKeys({ n: isOver ? lessons.next : advance });
  return (
    <BoardTransport
      main={isOver ? 'none' : 'forward'}
      step={(direction) => (direction > 0 ? advance() : playback.step(-1))}
    />
  );
}

interface ExerciseBarProps {
  lesson: Lesson;
  isDone: boolean;
  /** Names what comes after it. */
  onward: string;
  hasMoreHelp?: boolean;
  /** The puzzle's own buttons for making a move. */
  children: ReactNode;
}

function ExerciseBar({ lesson, isDone, onward, hasMoreHelp, children }: ExerciseBarProps) {
  const [t, words] = [useMessages(), useLessonMessages()];
  const { lessons, playback, hint } = useWorkspace();
  usePlaybackKeys(playback);
  useKeys(isDone ? { n: lessons.next } : { h: hint });

  // The main button keeps its place in the tree as it changes, and so keeps the focus.
  const main = isDone
    ? { icon: ArrowRight, label: onward, onClick: lessons.next }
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

function useIsDone(): (part: LessonPart) => boolean {
  const { name } = useWorkspace().definition;
  const records = useStore(useApp().records.store);
  return (part) => isRecorded(records, name, part);
}

interface LessonListProps {
  current: LessonPart;
  titleOf(id: string): string;
}

/** Every lesson, and the parts of the one on show. */
function LessonList({ current, titleOf }: LessonListProps) {
  const words = useLessonMessages();
  const { definition, lessons } = useWorkspace();
  const done = useIsDone();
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

interface Props {
  lesson: Lesson;
  texts: Readonly<Record<string, LessonWords>>;
  /** Whether the board on screen meets the goal. */
  isDone: boolean;
  goal: Scene | null;
  board: ReactNode;
  /** Once the goal is met, it is inline text, to which the end of a lesson adds its own. */
  caption: ReactNode;
  /** Plays the demonstration's next move or turn. */
  advance(): void;
  /** Shown between the caption and the buttons. */
  moves?: ReactNode;
  moveButtons?: ReactNode;
  hasMoreHelp?: boolean;
  children?: ReactNode;
}

export function LessonLayout({ lesson, texts, isDone, goal, board, caption, ...props }: Props) {
  const words = useLessonMessages();
  const { definition, lessons } = useWorkspace();
  const done = useIsDone();
  const all = definition.course.lessons;
  const { id, part, timeline, isMissed } = lesson;
  const index = all.findIndex((each) => each.id === id);
  const queue = queueAfter(lesson, lessons.parts);
  const isLast = queue.length === 0 && index === all.length - 1;
  const left = lessons.parts.filter((each) => each.part > 0 && !done(each));
  const endsLesson = queue.length === 0 && left.every((each) => each.id !== id);
  const place =
    part === 0
      ? words.demonstration(timeline.cursor, timeline.moves.length)
      : words.exerciseOf(part, all[index].exercises);
  const isOver = part === 0 && isAtEnd(timeline);
  const outcome = isMissed ? words.notYet : words.wellDone;
  const following = queue[0] === part ? words.retry : words.goOn;
  const onward = isLast ? words.toGame : following;

  function verdict(): string {
    if (isMissed) return words.exerciseMissed;
    if (queue.length === 0 && left.length === 0) return words.courseDone;
    if (isLast) return words.courseEnd;
    return endsLesson ? words.lessonDone : words.exerciseDone;
  }

  function fullCaption() {
    if (isOver && isDone) {
      return (
        <>
          <p>{caption || <b>{words.demonstrated}</b>}</p>
          <Button look="primary" icon={ArrowRight} label={words.tryIt} onClick={lessons.next} />
        </>
      );
    }
    if (!isDone || part === 0) return caption;
    return (
      <p>
        {caption} {(!caption || queue.length === 0) && <b>{verdict()}</b>}
      </p>
    );
  }

  return (
    <Layout
      task={texts[id].parts[part]}
      status={
        <Status
          headline={isDone && part > 0 ? outcome : texts[id].title}
          detail={`${words.lesson(index + 1, all.length)} · ${place}`}
        >
          <Confetti burst={isDone && endsLesson} />
        </Status>
      }
      caption={fullCaption()}
      controls={
        part === 0 ? (
          <DemonstrationBar isOver={isOver} advance={props.advance} />
        ) : (
          <ExerciseBar hasMoreHelp={props.hasMoreHelp} {...{ lesson, isDone, onward }}>
            {props.moveButtons}
          </ExerciseBar>
        )
      }
      moves={props.moves}
      {...{ goal, board }}
    >
      {part === 0 && !isOver && <Button label={words.skip} onClick={lessons.next} />}
      {props.children}
      <LessonList current={lesson} titleOf={(each) => texts[each].title} />
    </Layout>
  );
}
