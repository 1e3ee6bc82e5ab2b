import { useStore } from 'zustand';
import { DEGREES, ruleOf } from '../../core/wheels/method/hints';
import { wheelsScene } from '../../picture/wheels/scene';
import { hintDegreeIn, lessonIn } from '../../store/controller/state';
import { useMessages } from '../language';
import { LessonLayout } from '../learn/LessonLayout';
import { useLessonMessages } from '../learn/course';
import { Status } from '../shell/Layout';
import { useTheme } from '../appContext';
import { Board } from './Board';
import { MethodCaption, useMethodCoach } from './MethodCoach';
import { MethodSummary, useMethodRules } from './methodCards';
import { useTurnAnimation } from './turnAnimation';
import { TurnButtons } from './turns';
import { usePaints, useWheels } from './useWheels';

const toy = 'classic';

export function LearnPage() {
  const [t, words] = [useMessages(), useLessonMessages()];
  const { store, playAdvisedTurn } = useWheels();
  const state = useStore(store);
  const [paints, theme] = [usePaints(toy), useTheme()];
  const picture = useTurnAnimation();
  const lesson = lessonIn(state);
  const isDemonstration = lesson?.part === 0;
  const degree = isDemonstration ? DEGREES.moves : DEGREES.piece + hintDegreeIn(state);
  const coach = useMethodCoach(picture, degree, lesson?.exercise.guide.kind !== 'carry');
  const rules = useMethodRules(toy);
  if (!lesson) return <Status headline={null} />;

  const [, last, ...others] = paints.map((paint) => t.solution.paints[paint]);
  const isDone = coach?.coaching.phase === 'done';
  // Once a whole shuffle is under way, the rule for the step at hand is of more use than the task.
  const rule =
    lesson.id === 'shuffle' && lesson.timeline.cursor > 0 && coach && ruleOf(coach.coaching);

  return (
    <LessonLayout
      texts={words.wheels.lessons([...others, last])}
      task={rule ? rules[rule].text : undefined}
      goal={wheelsScene({ toy, position: lesson.exercise.goal, paints }, theme)}
      board={<Board picture={picture} isLocked={isDemonstration} {...coach?.marks} />}
      caption={coach && !isDone && <MethodCaption {...{ toy, coach }} />}
      moveButtons={<TurnButtons hint={coach?.marks.arrow?.move} />}
      hasMoreHelp={degree > DEGREES.piece && !coach?.marks.arrow}
      advance={playAdvisedTurn}
      {...{ lesson, isDone }}
    >
      <MethodSummary toy={toy} />
    </LessonLayout>
  );
}
