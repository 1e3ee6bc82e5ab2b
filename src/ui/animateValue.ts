import { animateValue, type MotionValue, type ValueAnimationOptions } from 'framer-motion';

/** Durations are in milliseconds. */
export type Motion = Omit<ValueAnimationOptions<number>, 'keyframes'>;

/**
 * Moves a value from where it is, taking over from whatever was moving it. The library's `animate`
 * does the same, but brings along 19 kB for animating elements.
 */
export function moveValue(
  value: MotionValue<number>,
  to: number,
  motion: Motion,
  then: () => void,
) {
  void value.start((finish) =>
    animateValue({
      ...motion,
      keyframes: [value.get(), to],
      onUpdate: (latest) => value.set(latest),
      onComplete() {
        finish();
        then();
      },
    }),
  );
}
