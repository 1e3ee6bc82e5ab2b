import { METHODS } from '../../core/wheels/method/stages';
import { colourOf } from '../../core/wheels/position';
import type { Toy } from '../../core/wheels/toys';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/useLessonMessages';
import { usePaints } from './useWheels';

/** The method's rules in words, with the colours of this toy. */
export function useMethodRules(toy: Toy) {
  const [names, paints] = [useMessages().solution.paints, usePaints(toy)];
  const line = METHODS[toy].stages
    .filter(({ repeats }) => repeats === 0)
    .flatMap(({ piece, homes }) => homes.map(() => names[paints[colourOf(piece)]]));
  return useLessonMessages().method.rules(line.join(', '));
}
