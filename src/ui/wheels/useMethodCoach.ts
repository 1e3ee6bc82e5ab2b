/** The method's advice as it is shown: it changes only while the wheels stand still. */
import { useState } from 'react';
import { useStore } from 'zustand';
import { lettersFor, slotAfter, wayBetween } from '../../core/wheels/method/steps';
import { hintOf } from '../../core/wheels/method/hints';
import type { BoardHints } from './Board';
import { timelineIn } from '../../store/workspace/state';
import { madeMoves } from '../../store/workspace/timeline';
import type { TurnPicture } from './turnAnimation';
import { useWheels } from './useWheels';

/** Null until there is advice by the method. */
export function useMethodCoach(picture: TurnPicture, degree: number, hasLetters = true) {
  const state = useStore(useWheels().store);
  const timeline = timelineIn(state);
  const [shown, setShown] = useState(state.advised);
  const isFresh = picture.motion === 'still' && state.advised?.timeline === timeline;
  if (isFresh && shown !== state.advised) setShown(state.advised);
  if (shown?.timeline.start !== timeline.start || !shown.advice.coaching) return null;

  const { coaching, backTo } = shown.advice;
  const { dimmed, piece, place, wrong, paths, turn } = hintOf(coaching, degree);
  // Marks on pieces go with them, in turns that the advice does not know of yet.
  const since = wayBetween(madeMoves(shown.timeline), picture.made);
  const moved = (slot: number) => slotAfter(slot, since);
  const marks: BoardHints = {
    dimmed: dimmed.map(moved),
    picked: piece === undefined ? undefined : moved(piece),
    faulty: wrong === undefined ? [] : [moved(wrong)],
    place,
    letters: hasLetters && coaching.piece !== null ? lettersFor(coaching.piece) : [],
    arrow: turn,
    paths,
  };
  return { coaching, backTo, degree, marks, isStale: shown.timeline !== timeline };
}

export type MethodCoach = NonNullable<ReturnType<typeof useMethodCoach>>;
