/** The coach's advice as plain data, and how much of it each degree of hint gives away. */
import type { SlotPath } from '../effect';
import type { Move, Turn, Wheel } from '../moves';
import type { Letter, Step } from './steps';

export type Phase = 'by-eye' | 'set-up' | 'trick' | 'undo' | 'done';

/** The purpose of one turn of a recipe. */
export interface Aim {
  /** `home` is the piece that lies in the home, and `row` the last of the triangles gathered so far. */
  readonly what: 'piece' | 'home' | 'row';
  /** Where that lay before the step. */
  readonly slot: number;
  readonly wheel: Wheel;
  readonly to: number;
}

/** One turn of a recipe: it takes `what` from one slot to another. */
export interface AimedTurn extends SlotPath, Pick<Aim, 'what'> {
  readonly moves: readonly Move[];
}

/** What was wrong with a move. `due` is the move that the trick needed. */
export type Mistake =
  | { readonly kind: 'wrongWheel'; readonly aim: Aim }
  | { readonly kind: 'otherSetUp' | 'extraClick' | 'trickOnce' }
  | { readonly kind: 'trickOrder'; readonly click: number; readonly due: Move }
  | {
      readonly kind: 'undoOrder' | 'undoWay' | 'undoTooFar' | 'undoTooShort';
      readonly wheel: Wheel;
    };

/** One stage of a finished game. */
export interface Split {
  /** Null for the stages done by eye, which are one split since their pieces go home together. */
  readonly piece: number | null;
  /** The indices of the moves that were spent on it. A stage that was spoiled has them in several runs. */
  readonly spent: readonly number[];
  /** The moves that the method takes for it, from where the player began it. */
  readonly own: number;
}

/** Slots are 0 to 20, on the board as it stands now. */
export interface Coaching {
  /** The index of the stage reached, which is `stages` once all are done. */
  readonly stage: number;
  readonly stages: number;
  /** How many pieces earlier steps have placed, which tells one step from the next. */
  readonly placed: number;
  readonly phase: Phase;
  /** Whether the last move was a mistake. Nothing done by eye is one, nor is taking a move back. */
  readonly isMistake: boolean;
  /** What was wrong with the move that left the step, until the player is back in it. */
  readonly mistake: Mistake | null;
  /** The slots whose pieces do not matter yet. */
  readonly dimmed: readonly number[];
  /** The indices of the moves made at which a step, its trick or its undoing began. */
  readonly breaks: readonly number[];

  /** No hint: the taught recipe for this step, with the names of its places. */
  readonly recipe: { readonly aims: readonly Aim[]; readonly trick: readonly Move[] } | null;
  readonly letters: readonly Letter[];

  /** The first hint: the kind of piece, where it lies, and where its home is. A set-up moves both. */
  readonly piece: number | null;
  readonly target: SlotPath | null;
  /** The slot that the piece has in the goal. */
  readonly home: number | null;
  /** What the trick does to the pieces of that shape. */
  readonly paths: readonly SlotPath[];

  /** The second hint: where the set-up must bring the piece and its home. */
  readonly places: SlotPath | null;
  /** The turns still to make before the trick. Empty in a set-up that follows no recipe. */
  readonly turns: readonly AimedTurn[];

  /** The third hint: `back` returns to the step after a mistake, and `left` is the rest of the step. */
  readonly back: readonly Move[];
  readonly left: Step;
  /** The first of all those moves; null when done. */
  readonly next: Move | null;
  /** The turn that it begins, which never runs on from one part of the step into the next. */
  readonly turn: Turn | null;
  /** The whole step, with the part that has been made. */
  readonly step: Step;

  /** Only once a game is won. */
  readonly splits?: readonly Split[];
}

/** Which piece goes where; then the set-up; then the moves. */
export const DEGREES = { piece: 1, setUp: 2, moves: 3 };

/** Where the set-up takes the pieces that matter next. */
function setUpPaths({ phase, turns, target, places }: Coaching): SlotPath[] {
  if (turns.length > 0) return [{ from: turns[0].from, to: turns[0].to, by: turns[0].moves[0] }];
  if (phase !== 'set-up' || !target || !places) return [];
  return [
    { from: target.from, to: places.from },
    { from: target.to, to: places.to },
  ].filter(({ from, to }) => from !== to);
}

/** The piece to move, the place that it is bound for, and the wrong piece whose place it takes. */
export interface Marks {
  readonly piece?: number;
  readonly place?: number;
  readonly wrong?: number;
}

/** Of the whole step. */
export function targetMarks({ phase, target, home, left, step }: Coaching): Marks {
  if (!target) return {};
  if (phase === 'by-eye') {
    return { piece: target.from, place: target.to === target.from ? undefined : target.to };
  }
  if (left.trick.length < step.trick.length) return { piece: target.from };
  return { piece: target.from, wrong: target.to, place: target.to === home ? home : undefined };
}

/** Triangles are lined up one turn at a time, since the piece to add may have to wait where it is. */
export const isLiningUp = ({ phase, recipe, turns }: Coaching): boolean =>
  phase === 'by-eye' && recipe !== null && turns.length > 0;

function marksOf(coaching: Coaching): Marks {
  if (!isLiningUp(coaching)) return targetMarks(coaching);
  const [{ from, to }] = coaching.turns;
  return { piece: from, place: to };
}

interface Hint extends Marks {
  readonly dimmed: readonly number[];
  readonly paths: readonly SlotPath[];
  readonly turn?: Turn;
}

export function hintOf(coaching: Coaching, degree: number): Hint {
  const { target, back, left, step, turn, dimmed, paths } = coaching;
  if (degree < DEGREES.piece) return { dimmed: [], paths: [] };
  // Once the trick has begun, its pieces are no longer where their arrows start.
  const hasArrows = target !== null && back.length === 0 && left.trick.length === step.trick.length;
  // Where there is no set-up to point at, the second hint can only tell the moves.
  const showsMoves = degree >= (hasArrows ? DEGREES.moves : DEGREES.setUp);
  const setUp = degree >= DEGREES.setUp ? setUpPaths(coaching) : [];
  // The second hint is the set-up's arrow, which the trick's arrows would crowd.
  const trick = degree === DEGREES.setUp && setUp.length > 0 ? [] : paths;
  return {
    ...marksOf(coaching),
    dimmed,
    paths: hasArrows ? [...trick, ...setUp] : [],
    turn: showsMoves && turn ? turn : undefined,
  };
}
