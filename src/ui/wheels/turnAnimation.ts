/**
 * The picture of the wheels, which follows the desk. A turn shows its *destination* at once, turned
 * back by 60°, and runs that angle down to zero, so there is nothing left to swap when it ends.
 */
import { motionValue, spring } from 'framer-motion';
import { create } from 'zustand';
import { sameItems } from '../../core/lists';
import { applyMove, isClockwise, MOVES, movesForSteps, wheelOf } from '../../core/wheels/moves';
import type { Move, Wheel } from '../../core/wheels/moves';
import { isSolved, type Position } from '../../core/wheels/position';
import { prefersStillness } from '../../store/app/settings';
import { positionOn, wheelsDesk } from '../../store/wheels/desk';
import { glide, type Motion } from '../motion';
import { STEP } from '../../picture/wheels/geometry';

const BY_HAND: Motion = { duration: 240, ease: 'easeOut' };
const HURRIED: Motion = { duration: 70, ease: 'linear' };

/** The picture skips ahead rather than lag by more moves than this. */
const MAX_LAG = 4;

const SPRING: Motion = { type: spring, stiffness: 520, damping: 34, restDelta: 0.2, restSpeed: 8 };

interface Picture {
  readonly position: Position;
  /** The wheel that has the shared pieces, and that `angle` turns. */
  readonly wheel: Wheel;
  readonly motion: 'still' | 'turning' | 'held';
}

const onDesk = () => positionOn(wheelsDesk.timeline());

export const angle = motionValue(0);

export const usePicture = create<Picture>(() => ({
  position: onDesk(),
  wheel: 'left',
  motion: 'still',
}));

export const useLooksSolved = (): boolean =>
  usePicture(({ position, motion }) => motion === 'still' && isSolved(position));

let waiting: { move: Move; position: Position }[] = [];
let releasing = false;

function rest(position: Position): void {
  waiting = [];
  angle.jump(0);
  usePicture.setState({ position, motion: 'still' });
}

const runDown = (motion: Motion): void => glide(angle, 0, motion, turnNext);

function turnNext(): void {
  const next = waiting.shift();
  if (!next) return rest(usePicture.getState().position);
  const { move, position } = next;
  const wheel = wheelOf(move);
  const unfinished = wheel === usePicture.getState().wheel ? angle.get() : 0;
  angle.jump(unfinished + (isClockwise(move) ? -STEP : STEP));
  usePicture.setState({ position, wheel, motion: 'turning' });
  if (waiting.length > 0) runDown(HURRIED);
  else if (!wheelsDesk.use.getState().playing) runDown(BY_HAND);
  else runDown({ duration: 0.8 * wheelsDesk.pace(), ease: 'easeInOut' });
}

function follow(): void {
  const { position: shown, motion } = usePicture.getState();
  const last = waiting.at(-1)?.position ?? shown;
  const position = onDesk();
  if (releasing || sameItems(position, last)) return;

  const animated = wheelsDesk.use.getState().stepped && !prefersStillness();
  const move = animated && MOVES.find((each) => sameItems(applyMove(last, each), position));
  if (!move) return rest(position);
  waiting = [...waiting, { move, position }].slice(-MAX_LAG);
  if (motion !== 'turning') turnNext();
  else if (waiting.length === 1) runDown(HURRIED);
}

wheelsDesk.use.subscribe(follow);

/** Takes hold of a wheel. One that is still settling is caught where it is. */
export function hold(wheel: Wheel): void {
  wheelsDesk.pause();
  const caught = waiting.length === 0 && usePicture.getState().wheel === wheel;
  waiting = [];
  angle.jump(caught ? angle.get() : 0);
  usePicture.setState({ position: onDesk(), wheel, motion: 'held' });
}

/** False once a key or a button has changed the position under the hand. */
export const isHeld = (): boolean => usePicture.getState().motion === 'held';

/** Lets go of the held wheel, turned by this many clockwise steps, and springs it into place. */
export function release(steps: number, velocity = 0): void {
  if (!isHeld()) return;
  releasing = true;
  for (const move of movesForSteps(usePicture.getState().wheel, steps)) wheelsDesk.move(move);
  releasing = false;
  if (prefersStillness()) return rest(onDesk());
  angle.jump(angle.get() - steps * STEP);
  usePicture.setState({ position: onDesk(), motion: 'turning' });
  runDown({ ...SPRING, velocity });
}
