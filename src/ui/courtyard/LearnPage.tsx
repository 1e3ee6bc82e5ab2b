import { useStore } from 'zustand';
import { pairsOf } from '../../core/courtyard/lessons';
import { hintIn, latestAdviceIn, lessonIn } from '../../store/controller/state';
import { LessonLayout } from '../learn/LessonLayout';
import { useLessonMessages } from '../learn/course';
import { Status } from '../shell/Layout';
import { Board } from './Board';
import { GameBoard, useRemark } from './GameBoard';
import { useCourtyard, useGoalPicture, useStrokeAnimation } from './hooks';
import { useNextStroke } from './summaries';

export function LearnPage() {
  const words = useLessonMessages().yard;
  const { store, playback } = useCourtyard();
  const state = useStore(store);
  const picture = useStrokeAnimation();
  const { yard, strokes, underRoller, progress } = picture;
  const lesson = lessonIn(state);
  const advice = latestAdviceIn(state)?.advice;
  const goal = useGoalPicture(lesson?.exercise.colour ?? null);
  const next = useNextStroke(yard, lesson?.timeline.moves ?? strokes, strokes.length);
  const remark = useRemark(picture, hintIn(state), advice?.backTo ?? null);
  if (!lesson) return <Status headline={null} />;

  const { colour, strokes: fewest } = lesson.exercise;
  const isDemonstration = lesson.part === 0;
  const isDone = !underRoller && advice?.rest?.length === 0;
  const isProof = isDemonstration && lesson.id === 'few-colours';
  const pairs = isProof && strokes.length === 0 ? pairsOf(yard) : null;
  const marks = pairs
    ? {
        next: underRoller,
        ringed: pairs.tiles,
        lit: [{ axis: 'row', indices: pairs.rows } as const],
      }
    : next?.marks;

  function caption() {
    if (isDone && fewest === null) return <b>{words.stuck}</b>;
    if (isDone) return isProof && <b>{words.proved}</b>;
    if (pairs) return <p>{words.pairs(yard.size, pairs.rows, colour)}</p>;
    if (isDemonstration) return next?.caption;
    const standing = fewest === null ? words.explore : words.progress(strokes.length, fewest);
    return remark?.caption ?? <p>{standing}</p>;
  }

  return (
    <LessonLayout
      texts={words.lessons(colour)}
      goal={fewest === null ? null : goal}
      board={
        isDemonstration ? (
          <Board view={{ yard, strokes, featured: colour, ...marks }} progress={progress} />
        ) : (
          <GameBoard picture={picture} remark={remark} />
        )
      }
      caption={caption()}
      advance={() => playback.step(1)}
      {...{ lesson, isDone }}
    />
  );
}
