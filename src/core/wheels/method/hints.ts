/** The coach's advice as plain data, and how much of it each degree of hint gives away. */
import { turnsOf, type Move, type Turn } from '../moves';
import { isTriangle } from '../position';
import { isOnWheel, MIDDLE, type Step } from './steps';

export interface SlotPath {
  readonly from: number;
  readonly to: number;
  /** If one turn takes the piece there, the move that it repeats. */
  readonly by?: Move;
}

export type Phase = 'by-eye' | 'set-up' | 'trick' | 'undo' | 'done';

/** One turn of the taught rule: it takes `what` from one slot to another. */
export interface AimedTurn extends SlotPath {
  /** `home` is the piece that lay in the home, and `row` the last of the triangles gathered so far. */
  readonly what: 'piece' | 'home' | 'row';
  readonly moves: readonly Move[];
}

export interface Coaching {
  /** The index of the stage reached, which is `stages` once all are done. */
  readonly stage: number;
  readonly stages: number;
  /** How many pieces earlier steps have placed, which tells one step from the next. */
  readonly placed: number;
  readonly phase: Phase;
  /** Whether the last move was a mistake. Nothing done by eye is one, nor is taking a move back. */
  readonly isMistake: boolean;
  /** The slots whose pieces do not matter yet. */
  readonly dimmed: readonly number[];

  /** The first hint: the kind of piece, where it lies, and where its home is. A set-up moves both. */
  readonly piece: number | null;
  readonly target: SlotPath | null;
  /** The slot that the piece has in the goal. */
  readonly home: number | null;

  /** The second hint: where the set-up must bring the piece and its home, and what the trick moves. */
  readonly places: SlotPath | null;
  readonly paths: readonly SlotPath[];
  /** The turns still to make before the trick. Empty in a set-up that is not the taught rule's. */
  readonly turns: readonly AimedTurn[];

  /** The third hint: `back` returns to the step after a mistake, and `left` is the rest of the step. */
  readonly back: readonly Move[];
  readonly left: Step;
  /** The first of all those moves; null when done. */
  readonly next: Move | null;
  /** The whole step, with the part that has been made. */
  readonly step: Step;
}

/** Which piece goes where; then the set-up; then the moves. */
export const DEGREES = { piece: 1, setUp: 2, moves: 3 };

/** The turn to make now. It never runs on from one part of the step into the next. */
export const nextTurn = ({ back, left }: Coaching): Turn | undefined =>
  [back, left.setUp, left.trick, left.undo].flatMap(turnsOf).at(0);

/** Where the pieces that matter go next. */
function pathsNow(coaching: Coaching): readonly SlotPath[] {
  const { phase, back, left, step, turns, target, places, paths } = coaching;
  if (back.length > 0) return [];
  // Once the trick has begun, its pieces are no longer where their paths start.
  if (phase === 'trick') return left.trick.length === step.trick.length ? paths : [];
  if (turns.length > 0) return [{ from: turns[0].from, to: turns[0].to, by: turns[0].moves[0] }];
  if (phase !== 'set-up' || !target || !places) return [];
  return [
    { from: target.from, to: places.from },
    { from: target.to, to: places.to },
  ].filter(({ from, to }) => from !== to);
}

/** The piece to move, the place that it is bound for, and the wrong piece whose place it takes. */
interface Marks {
  readonly piece?: number;
  readonly place?: number;
  readonly wrong?: number;
}

function marksNow({ phase, target, home, turns, left, step }: Coaching, degree: number): Marks {
  if (!target || degree < DEGREES.piece) return {};
  if (phase === 'by-eye') {
    const [turn] = turns;
    if (degree >= DEGREES.setUp && turn?.what === 'row')
      return { piece: turn.from, place: turn.to };
    return { piece: target.from, place: turns.at(-1)?.to ?? target.to };
  }
  if (left.trick.length < step.trick.length) return { piece: target.from };
  return { piece: target.from, wrong: target.to, place: target.to === home ? home : undefined };
}

export function hintOf(coaching: Coaching, degree: number) {
  // Where there is no piece to point at, only the moves can be told.
  const showsMoves = degree >= (coaching.target ? DEGREES.moves : DEGREES.setUp);
  return {
    ...marksNow(coaching, degree),
    dimmed: degree >= DEGREES.piece ? coaching.dimmed : [],
    paths: degree >= DEGREES.setUp ? pathsNow(coaching) : [],
    turn: showsMoves ? nextTurn(coaching) : undefined,
  };
}

export type Rule = 'lineUp' | 'triangle' | 'left' | 'right' | 'middle';

/** Which of the taught rules the step is made by. Those for separators go by where the home is. */
export function ruleOf({ phase, home }: Coaching): Rule | null {
  if (home === null) return null;
  if (phase === 'by-eye') return 'lineUp';
  if (isTriangle(home)) return 'triangle';
  if (home === MIDDLE) return 'middle';
  return isOnWheel(home, 'left') ? 'left' : 'right';
}
