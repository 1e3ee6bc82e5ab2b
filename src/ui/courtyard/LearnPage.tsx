import { useStore } from 'zustand';
import { rolesOf } from '../../core/courtyard/solve';
import { hintIn, latestAdviceIn } from '../../store/controller/state';
import { ErrorText } from '../controls/errors';
import { Mistake } from '../game/help';
import { useMessages } from '../language';
import { LessonLayout } from '../learn/LessonLayout';
import { useLessonMessages } from '../learn/course';
import { Status } from '../shell/Layout';
import { Board } from './Board';
import { Brushes } from './Brushes';
import { GameBoard } from './GameBoard';
import { useCourtyard, useGoalPicture, useStrokeAnimation } from './hooks';

export function LearnPage() {
  const [{ courtyard: yardWords }, { yard: words }] = [useMessages(), useLessonMessages()];
  const { store, board, playback } = useCourtyard();
  const state = useStore(store);
  const refused = useStore(board.store, (all) => all.refused);
  const picture = useStrokeAnimation();
  const { lesson } = state;
  const goal = useGoalPicture(lesson?.exercise.colour ?? 1);
  if (!lesson) return <Status headline={null} />;

  const { yard, strokes, underRoller, progress } = picture;
  const { colour, strokes: fewest } = lesson.exercise;
  const { moves } = lesson.timeline;
  const advice = latestAdviceIn(state)?.advice;
  const isDemonstration = lesson.part === 0;
  const isDone = !underRoller && advice?.rest?.length === 0;
  const hint = hintIn(state);
  const next = moves.at(strokes.length);

  function caption() {
    if (isDone) return fewest === null && <b>{words.stuck}</b>;
    if (isDemonstration && next) {
      const role = fewest === null ? 'cover' : rolesOf(moves)[strokes.length];
      return (
        <p>
          <b>{yardWords.numbered(strokes.length + 1, next)}</b> {yardWords.purpose(role, next.axis)}
        </p>
      );
    }
    if (refused)
      return <ErrorText>{yardWords.play.illegal(refused.stroke, refused.count)}</ErrorText>;
    if (advice && advice.backTo !== null)
      return <Mistake text={words.mistake} backTo={advice.backTo} />;
    if (hint) return <b>{yardWords.play.hint(hint)}</b>;
    return <p>{fewest === null ? words.explore : words.progress(strokes.length, fewest)}</p>;
  }

  return (
    <LessonLayout
      texts={words.lessons(colour)}
      goal={fewest === null ? null : goal}
      board={
        isDemonstration ? (
          <Board view={{ yard, strokes, next, featured: colour }} progress={progress} />
        ) : (
          <GameBoard picture={picture} hint={hint} />
        )
      }
      caption={caption()}
      advance={() => playback.step(1)}
      moveButtons={<Brushes colours={yard.colours} />}
      {...{ lesson, isDone }}
    />
  );
}
