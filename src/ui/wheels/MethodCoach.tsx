/** The method's advice on the board and in the caption. It changes only while the wheels stand still. */
import { useState } from 'react';
import { useStore } from 'zustand';
import { DEGREES, hintOf, isLiningUp, targetMarks } from '../../core/wheels/method/hints';
import type { AimedTurn, Aim, Mistake as Cause } from '../../core/wheels/method/hints';
import { slotAfter, TRICK, wayBetween } from '../../core/wheels/method/steps';
import { turnsOf, wheelOf, type Move } from '../../core/wheels/moves';
import { SHARED_SLOTS } from '../../core/wheels/position';
import type { Toy } from '../../core/wheels/toys';
import { boardIn, latestAdviceIn } from '../../store/controller/state';
import { madeMoves } from '../../store/model/timeline';
import { Mistake } from '../game/help';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/course';
import type { BoardHints } from './Board';
import { TurnTags } from './methodCards';
import type { TurnPicture } from './turnAnimation';
import { usePieceName, useWheels } from './useWheels';

/** Null until there is advice by the method. `marksTarget` marks the piece and its home without a hint. */
export function useMethodCoach(picture: TurnPicture, degree: number, marksTarget = false) {
  const state = useStore(useWheels().store);
  const timeline = boardIn(state);
  const advised = latestAdviceIn(state);
  const [shown, setShown] = useState(advised);
  const [furthest, setFurthest] = useState(shown);
  const isFresh = picture.motion === 'still' && advised?.timeline === timeline;
  if (isFresh && shown !== advised) {
    setShown(advised);
    const isLookingBack =
      furthest?.timeline.moves === timeline.moves && furthest.timeline.cursor > timeline.cursor;
    if (!isLookingBack) setFurthest(advised);
  }
  if (shown?.timeline.start !== timeline.start || !shown.advice.coaching) return null;

  const { coaching, backTo } = shown.advice;
  const hint = hintOf(coaching, degree);
  const { piece, place, wrong } = marksTarget && degree === 0 ? targetMarks(coaching) : hint;
  // Marks on pieces go with them, in turns that the advice does not know of yet.
  const since = wayBetween(madeMoves(shown.timeline), picture.made);
  const moved = (slot: number) => slotAfter(slot, since);
  const marks: BoardHints = {
    dimmed: hint.dimmed.map(moved),
    picked: piece === undefined ? undefined : moved(piece),
    faulty: wrong === undefined ? [] : [moved(wrong)],
    place,
    letters: coaching.letters,
    arrow: hint.turn,
    paths: hint.paths,
  };
  // What is known of all the moves stays known while some of them are undone.
  const { breaks, splits } = furthest?.advice.coaching ?? coaching;
  const made = madeMoves(shown.timeline);
  const isStale = shown.timeline !== timeline;
  return { coaching, backTo, degree, marks, made, breaks, splits, isStale };
}

export type MethodCoach = NonNullable<ReturnType<typeof useMethodCoach>>;

/** With the turn to make now picked out. */
export function TurnsToMake({ all, left }: { all: readonly Move[]; left: readonly Move[] }) {
  const turns = turnsOf(all);
  return <TurnTags turns={turns} next={turns.length - turnsOf(left).length} />;
}

/** What the method's coach says, as far as it has been asked. */
export function MethodCaption({ toy, coach }: { toy: Toy; coach: MethodCoach }) {
  const [t, words] = [useMessages(), useLessonMessages().method];
  const nameOf = usePieceName(toy);
  const { coaching, backTo, degree, marks, isStale } = coach;
  const { phase, piece, turns, back, left, step, letters, mistake } = coaching;
  const name = piece === null ? '' : nameOf(piece);
  const letterOf = (slot: number) => letters.find((each) => each.slot === slot)?.letter;

  function aim({ what, to, moves }: AimedTurn): string {
    if (what === 'row' && coaching.recipe?.aims.length === 1) return words.rowHome;
    // A line of one triangle does not look like a line yet.
    const row = coaching.placed === 1 ? words.other(name) : words.row;
    const letter = letterOf(to);
    const place = SHARED_SLOTS.includes(to) ? words.toOverlap : words.toHome;
    const thing = { piece: words.yours(name), home: words.wrong, row }[what];
    return words.aim(wheelOf(moves[0]), thing, letter ? words.to(letter) : place);
  }

  function wrongWheel({ what, wheel, to }: Aim): string {
    const letter = letterOf(to);
    return letter ? words.mistakes.wrongWheel(wheel, what, letter) : words.mistakes.otherSetUp;
  }

  function reason(cause: Cause): string {
    if (cause.kind === 'wrongWheel') return wrongWheel(cause.aim);
    if (cause.kind === 'trickOrder') return words.mistakes.trickOrder(cause.click, cause.due);
    return 'wheel' in cause ? words.mistakes[cause.kind](cause.wheel) : words.mistakes[cause.kind];
  }

  function purpose() {
    if (back.length > 0) return mistake && !marks.arrow ? reason(mistake) : words.goBack;
    if (phase === 'undo') {
      return (
        <>
          {words.undo}
          <TurnsToMake all={step.undo} left={left.undo} />
        </>
      );
    }
    const made = step.trick.length - left.trick.length;
    // One click could be the start of anything, so only two show that the player is making the trick.
    const showsTrick = made >= 2 || degree >= DEGREES.setUp;
    if (phase === 'trick' && (showsTrick || degree >= DEGREES.piece)) {
      return (
        <>
          {words.trick(step.trick.length > TRICK.length)}
          {showsTrick && <TurnsToMake all={step.trick} left={left.trick} />}
        </>
      );
    }
    if (piece === null || degree < DEGREES.piece) return !marks.arrow && t.wheels.controls;
    if (degree < DEGREES.setUp && !isLiningUp(coaching)) {
      return words[phase === 'by-eye' ? 'target' : 'swap'](name);
    }
    return turns.length > 0 ? aim(turns[0]) : words.otherSetUp;
  }

  const turn = marks.arrow && <b>{t.solution.turn(marks.arrow)}</b>;
  return (
    <div className="coaching" aria-busy={isStale}>
      {backTo === null || !mistake ? (
        <p>
          {purpose()} {turn}
        </p>
      ) : (
        <Mistake text={turn ? words.goBack : reason(mistake)} backTo={backTo}>
          {turn}
        </Mistake>
      )}
    </div>
  );
}
