import { useState } from 'react';
import { useStore } from 'zustand';
import { isUnaided, type Exercise } from '../../core/wheels/lessons/lessons';
import { DEGREES } from '../../core/wheels/method/hints';
import { turnsOf } from '../../core/wheels/moves';
import { wheelsScene } from '../../picture/wheels/scene';
import { hintDegreeIn, lessonIn } from '../../store/controller/state';
import { useTheme } from '../appContext';
import { ErrorText } from '../controls/errors';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/course';
import { LessonLayout } from '../learn/LessonLayout';
import { Status } from '../shell/Layout';
import { Board } from './Board';
import { MethodSummary, RecipeCard, TurnTags } from './methodCards';
import { MethodCaption, TurnsToMake, useMethodCoach, type MethodCoach } from './MethodCoach';
import { useTurnAnimation, type TurnPicture } from './turnAnimation';
import { TurnButtons } from './turns';
import { usePaints, usePieceName, useWheels } from './useWheels';

const toy = 'classic';

interface Answers {
  readonly exercise?: Exercise;
  /** Steps are told apart by the pieces placed before them. This is the last whose home was tapped. */
  readonly placed: number;
  readonly hasPiece?: boolean;
  readonly wrongTap?: number;
}

/** Before each step of an exercise that asks, the learner taps the piece and then its home. */
function useQuestion(
  exercise: Exercise | undefined,
  coach: MethodCoach | null,
  picture: TurnPicture,
) {
  const words = useLessonMessages().wheels.question;
  const nameOf = usePieceName(toy);
  const [kept, setAnswers] = useState<Answers>({ placed: -1 });
  const answers = kept.exercise === exercise ? kept : { exercise, placed: -1 };
  if (exercise?.aid !== 'asked' || !coach || coach.degree > 0) return null;
  const { target, piece, placed, breaks, phase } = coach.coaching;
  const beginsStep = phase !== 'undo' && coach.made.length === (breaks.at(-1) ?? 0);
  if (!target || piece === null || !beginsStep || placed <= answers.placed) return null;

  const { hasPiece, wrongTap } = answers;
  const onTap = (slot: number) => {
    if (slot !== (hasPiece ? target.to : target.from)) setAnswers({ ...answers, wrongTap: slot });
    else if (hasPiece) setAnswers({ exercise, placed });
    else setAnswers({ exercise, placed: answers.placed, hasPiece: true });
  };

  function correction(tapped: number, wanted: number): string {
    if (hasPiece) return words.notItsHome;
    return tapped === wanted ? words.isHome : words.notThatPiece(nameOf(tapped), nameOf(wanted));
  }

  return {
    board: { onTap, picked: hasPiece ? target.from : undefined },
    caption:
      wrongTap === undefined ? (
        <b>{hasPiece ? words.home : words.piece}</b>
      ) : (
        <ErrorText>{correction(picture.wheels.position[wrongTap], piece)}</ErrorText>
      ),
  };
}

/** The drill of reversing dictates its set-up, whatever its other aids. */
const isDictating = ({ guide }: Exercise, { coaching }: MethodCoach): boolean =>
  guide.kind === 'trick' && coaching.phase === 'set-up' && coaching.back.length === 0;

interface CaptionProps {
  exercise: Exercise;
  isMissed?: boolean;
  coach: MethodCoach;
}

/** The coach speaks only as far as the exercise's aids go, or once it is asked. */
function ExerciseCaption({ exercise, isMissed, coach }: CaptionProps) {
  const words = useLessonMessages().wheels;
  const { aid = 'shown', guide } = exercise;
  const { coaching, degree, marks, isStale } = coach;
  const { step, left, phase, back, isMistake } = coaching;

  function remark() {
    if (isDictating(exercise, coach) && !marks.arrow) {
      return (
        <>
          {words.makeSetUp}
          <TurnsToMake all={step.setUp} left={left.setUp} />
        </>
      );
    }
    if (degree > 0 || (aid !== 'none' && isMistake) || (aid === 'asked' && back.length > 0)) {
      return null;
    }
    if (aid !== 'asked') return isMissed ? words.missed : words.unaided(aid === 'checked');
    if (guide.kind !== 'trick' || phase !== 'undo') return words.onYourOwn;
    return (
      <>
        {words.setUpWas}
        <TurnTags turns={turnsOf(step.setUp)} />
      </>
    );
  }

  const text = remark();
  if (!text) return <MethodCaption {...{ toy, coach }} />;
  return (
    <div className="coaching" aria-busy={isStale}>
      <p>{text}</p>
    </div>
  );
}

export function LearnPage() {
  const [t, words] = [useMessages(), useLessonMessages()];
  const { store, playback } = useWheels();
  const state = useStore(store);
  const [paints, theme] = [usePaints(toy), useTheme()];
  const picture = useTurnAnimation();
  const lesson = lessonIn(state);
  const aid = lesson?.exercise.aid ?? 'shown';
  const hints = hintDegreeIn(state);
  const isDemonstration = lesson?.part === 0;
  const exerciseDegree = aid === 'shown' || hints > 0 ? DEGREES.piece + hints : 0;
  const degree = isDemonstration ? DEGREES.moves : exerciseDegree;
  const coach = useMethodCoach(picture, degree, aid === 'asked');
  const question = useQuestion(lesson?.exercise, coach, picture);
  if (!lesson) return <Status headline={null} />;

  const { exercise, timeline, isMissed } = lesson;
  const { guide } = exercise;
  const [, last, ...others] = paints.map((paint) => t.solution.paints[paint]);
  const texts = words.wheels.lessons([...others, last], guide.kind === 'method' ? guide.toBeat : 0);
  const isDone = coach?.coaching.phase === 'done';
  // The words for a wrong move may name a place by its letter.
  const isBare =
    hints === 0 && (aid === 'none' || (aid === 'checked' && !coach?.coaching.isMistake));
  const marks = question?.board ?? (isBare ? {} : coach?.marks);
  // Elsewhere the lesson's own text is the recipe.
  const needsCard = aid === 'asked' || lesson.id === 'shuffle' || lesson.id === 'shortcuts';
  const hasCard = needsCard && guide.kind === 'method' && !isUnaided(aid);
  // The coach names the turn, since a set-up's last one may run on into the trick.
  const clicks = (!coach?.isStale && coach?.coaching.turn?.clicks) || 1;

  return (
    <LessonLayout
      texts={texts}
      goal={wheelsScene({ toy, position: exercise.goal, paints }, theme)}
      board={<Board picture={picture} isLocked={isDemonstration} {...marks} />}
      caption={
        question?.caption ??
        (coach && !isDone && <ExerciseCaption {...{ exercise, isMissed, coach }} />)
      }
      moves={hasCard && coach && <RecipeCard {...coach} />}
      moveButtons={<TurnButtons hint={coach?.marks.arrow?.move} isLocked={question !== null} />}
      hasMoreHelp={hints > 0 && !coach?.marks.arrow}
      advance={() => playback.playTo(timeline.cursor + clicks)}
      {...{ lesson, isDone }}
    >
      {!isUnaided(aid) && <MethodSummary toy={toy} />}
    </LessonLayout>
  );
}
