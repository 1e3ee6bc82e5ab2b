import { motionValue, type MotionValue } from 'framer-motion';
import { useLayoutEffect } from 'react';
import type { Motion } from './animateValue';

/** A number that can be animated. The library's code for that is fetched on first use. */
export function createAnimatedNumber() {
  const value = motionValue(0);
  let latestOrder = 0;

  function stop(): void {
    latestOrder++;
    value.stop();
  }

  function jump(to: number): void {
    stop();
    value.jump(to);
  }

  /** If the code cannot be fetched, the value arrives with no animation. */
  async function moveTo(to: number, motion: Motion, then: () => void): Promise<void> {
    stop();
    const order = latestOrder;
    const fetched = await import('./animateValue').catch(() => null);
    if (order !== latestOrder) return;
    if (fetched) return fetched.moveValue(value, to, motion, then);
    jump(to);
    then();
  }

  return { value, stop, jump, moveTo };
}

/** Calls `apply` with the value after every render and whenever it changes, without rendering. */
export function useMotionValueEffect(
  value: MotionValue<number> | undefined,
  apply: (value: number) => void,
) {
  useLayoutEffect(() => {
    apply(value?.get() ?? 0);
    return value?.on('change', apply);
  });
}
