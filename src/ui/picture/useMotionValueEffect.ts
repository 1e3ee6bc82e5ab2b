import type { MotionValue } from 'framer-motion';
import { useLayoutEffect } from 'react';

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
