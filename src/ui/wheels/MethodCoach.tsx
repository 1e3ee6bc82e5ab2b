/** The method's advice on the board and in the caption. It changes only while the wheels stand still. */
import { RotateCcw, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { DEGREES, hintOf, type AimedTurn } from '../../core/wheels/method/hints';
import { lettersFor, slotAfter, TRICK, wayBetween } from '../../core/wheels/method/steps';
import { isClockwise, turnsOf, wheelOf, type Move } from '../../core/wheels/moves';
import { WHEEL_LETTERS } from '../../core/wheels/notation';
import { SHARED_SLOTS } from '../../core/wheels/position';
import type { Toy } from '../../core/wheels/toys';
import { boardIn, latestAdviceIn } from '../../store/controller/state';
import { madeMoves } from '../../store/model/timeline';
import { Mistake } from '../game/help';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/course';
import type { BoardHints } from './Board';
import type { TurnPicture } from './turnAnimation';
import { usePieceName, useWheels } from './useWheels';

/** Null until there is advice by the method. */
export function useMethodCoach(picture: TurnPicture, degree: number, hasLetters = true) {
  const state = useStore(useWheels().store);
  const timeline = boardIn(state);
  const advised = latestAdviceIn(state);
  const [shown, setShown] = useState(advised);
  const isFresh = picture.motion === 'still' && advised?.timeline === timeline;
  if (isFresh && shown !== advised) setShown(advised);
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

/** `next` is the index of the turn to make now. */
function TurnTags({ moves, next }: { moves: readonly Move[]; next: number }) {
  const t = useMessages();
  const stateOf = (index: number) => {
    if (index === next) return 'next';
    return index < next ? 'made' : undefined;
  };
  return (
    <span className="turn-tags">
      {turnsOf(moves).map((turn, index) => (
        <span
          key={turn.from}
          className={stateOf(index)}
          role="img"
          aria-label={t.solution.turn(turn)}
        >
          {WHEEL_LETTERS[wheelOf(turn.move)]}
          {isClockwise(turn.move) ? <RotateCw /> : <RotateCcw />}
          {turn.clicks > 1 && turn.clicks}
        </span>
      ))}
    </span>
  );
}

/** What the method's coach says, as far as it has been asked. */
export function MethodCaption({ toy, coach }: { toy: Toy; coach: MethodCoach }) {
  const [t, words] = [useMessages(), useLessonMessages().method];
  const nameOf = usePieceName(toy);
  const { coaching, backTo, degree, marks, isStale } = coach;
  const { phase, piece, turns, back, left, step } = coaching;

  function aim({ what, to, moves }: AimedTurn, name: string): string {
    const letter = marks.letters?.find(({ slot }) => slot === to)?.letter;
    const place = SHARED_SLOTS.includes(to) ? words.toOverlap : words.toHome;
    const thing = { piece: words.yours(name), home: words.wrong, row: words.row }[what];
    return words.aim(wheelOf(moves[0]), thing, letter ? words.to(letter) : place);
  }

  function purpose() {
    if (back.length > 0) return words.goBack;
    if (phase === 'undo') {
      return (
        <>
          {words.undo}
          <TurnTags
            moves={step.undo}
            next={turnsOf(step.undo).length - turnsOf(left.undo).length}
          />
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
          {showsTrick && <TurnTags moves={step.trick} next={made} />}
        </>
      );
    }
    if (piece === null || degree < DEGREES.piece) return !marks.arrow && t.wheels.controls;
    if (degree < DEGREES.setUp) return words[phase === 'by-eye' ? 'target' : 'swap'](nameOf(piece));
    return turns.length > 0 ? aim(turns[0], nameOf(piece)) : words.otherSetUp;
  }

  const turn = marks.arrow && <b>{t.solution.turn(marks.arrow)}</b>;
  return (
    <div className="coaching" aria-busy={isStale}>
      {backTo === null ? (
        <p>
          {purpose()} {turn}
        </p>
      ) : (
        <Mistake text={words.mistake} backTo={backTo}>
          {turn}
        </Mistake>
      )}
    </div>
  );
}
