/**
 * The picture of the wheels, which follows the workspace. A turn shows its destination at once,
 * turned back by 60°, and runs that angle down to zero, so there is nothing to swap when it ends.
 */
import { useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { sameItems } from '../../core/lists';
import { inverse, isClockwise, movesForSteps, wheelOf } from '../../core/wheels/moves';
import type { Move, Wheel } from '../../core/wheels/moves';
import { isAtGoal, type Wheels } from '../../core/wheels/toys';
import { STEP } from '../../picture/wheels/geometry';
import { prefersReducedMotion } from '../../store/model/host';
import type { App } from '../../store/app/app';
import { wheelsAt } from '../../store/wheels/definition';
import { madeMoves } from '../../store/model/timeline';
import { useApp } from '../appContext';
import type { Motion } from '../animateValue';
import { createAnimatedNumber } from '../animatedNumber';
import { click } from './click';

const BY_HAND: Motion = { duration: 240, ease: 'easeOut' };
const HURRIED: Motion = { duration: 70, ease: 'linear' };
const SPRING: Motion = {
  type: 'spring',
  stiffness: 520,
  damping: 34,
  restDelta: 0.2,
  restSpeed: 8,
};

/** The picture skips ahead rather than lag by more moves than this. */
const MAX_LAG = 4;

interface Standing {
  readonly wheels: Wheels;
  /** The moves that lead to them. */
  readonly made: readonly Move[];
}

interface Picture extends Standing {
  /** The wheel that has the shared pieces, and that `angle` turns. */
  readonly wheel: Wheel;
  readonly motion: 'still' | 'turning' | 'held';
  /** The index of the move that is being animated. */
  readonly animated: number | null;
}

function createTurnAnimation(app: App) {
  const { host, workspaces } = app;
  const { store: workspace, playback, gesture } = workspaces.wheels;
  const current = (): Standing => ({
    wheels: wheelsAt(playback.timeline()),
    made: madeMoves(playback.timeline()),
  });
  const animatedAngle = createAnimatedNumber();
  const angle = animatedAngle.value;
  const store = createStore<Picture>(() => ({
    ...current(),
    wheel: 'left',
    motion: 'still',
    animated: null,
  }));
  let waiting: { move: Move; after: Standing; index: number; motion: Motion }[] = [];
  let lastTimeline = playback.timeline();

  function rest(): void {
    waiting = [];
    animatedAngle.jump(0);
    store.setState({ ...current(), motion: 'still', animated: null });
  }

  const runDown = (motion: Motion) => void animatedAngle.moveTo(0, motion, turnNext);

  function turnNext(): void {
    const next = waiting.shift();
    if (!next) return rest();
    const wheel = wheelOf(next.move);
    const unfinished = wheel === store.getState().wheel ? angle.get() : 0;
    animatedAngle.jump(unfinished + (isClockwise(next.move) ? -STEP : STEP));
    store.setState({ ...next.after, wheel, motion: 'turning', animated: next.index });
    runDown(waiting.length > 0 ? HURRIED : next.motion);
  }

  function follow(_: unknown, earlier: { playingTo: number | null }): void {
    const [before, now] = [lastTimeline, (lastTimeline = playback.timeline())];
    if (isHeld() && !workspace.getState().gesture) return rest();
    if (now === before) return;
    const last = waiting.at(-1)?.after.wheels ?? store.getState().wheels;
    const after = current();
    const { wheels } = after;
    const { stepped, playingTo } = workspace.getState();
    const isSame =
      wheels.toy === last.toy &&
      wheels.goal === last.goal &&
      sameItems(wheels.position, last.position);
    if (isSame && now.start === before.start && now.cursor === before.cursor) return;
    const isStep =
      stepped && now.start === before.start && Math.abs(now.cursor - before.cursor) === 1;
    if (isStep && playingTo === null && earlier.playingTo === null) click(app);
    if (!isStep || prefersReducedMotion(host)) return rest();

    const index = Math.min(now.cursor, before.cursor);
    const move = now.cursor > before.cursor ? now.moves[index] : inverse(before.moves[index]);
    const paced: Motion = { duration: 0.8 * playback.pace(), ease: 'easeInOut' };
    const motion = playingTo === null ? BY_HAND : paced;
    waiting = [...waiting, { move, after, index, motion }].slice(-MAX_LAG);
    if (store.getState().motion !== 'turning') turnNext();
    else if (waiting.length === 1) runDown(HURRIED);
  }

  /** False once another event has ended the gesture. */
  const isHeld = (): boolean => store.getState().motion === 'held';

  return {
    store,
    angle,
    isHeld,

    /** Takes hold of a wheel. One that is still settling is caught where it is. */
    hold(wheel: Wheel): void {
      gesture.begin();
      const isCaught = waiting.length === 0 && store.getState().wheel === wheel;
      waiting = [];
      animatedAngle.jump(isCaught ? angle.get() : 0);
      store.setState({ ...current(), wheel, motion: 'held', animated: null });
    },

    /** Lets go of the held wheel, turned by this many clockwise steps, and springs it into place. */
    release(steps: number, velocity = 0): void {
      if (!isHeld()) return;
      const offset = angle.get() - steps * STEP;
      gesture.end(movesForSteps(store.getState().wheel, steps));
      if (steps !== 0) click(app);
      if (prefersReducedMotion(host)) return;
      animatedAngle.jump(offset);
      store.setState({ ...current(), motion: 'turning' });
      runDown({ ...SPRING, velocity });
    },

    start(): () => void {
      const unsubscribe = workspace.subscribe(follow);
      rest();
      return () => {
        unsubscribe();
        animatedAngle.stop();
      };
    },
  };
}

/** The wheels as the picture has them. `shown` is the move that is being made, or else comes next. */
export function useTurnAnimation() {
  const app = useApp();
  const { store, playback } = app.workspaces.wheels;
  const animation = useMemo(() => createTurnAnimation(app), [app]);
  useLayoutEffect(() => animation.start(), [animation]);
  const picture = useStore(animation.store);
  const cursor = useStore(store, () => playback.timeline().cursor);
  const solved = picture.motion === 'still' && isAtGoal(picture.wheels);
  return { ...picture, animation, solved, shown: picture.animated ?? cursor };
}

export type TurnPicture = ReturnType<typeof useTurnAnimation>;
