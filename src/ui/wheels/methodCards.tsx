/** What stands beside the board in a game or lesson by the method. */
import { METHODS } from '../../core/wheels/method/stages';
import { LETTERS } from '../../core/wheels/method/steps';
import { colourOf } from '../../core/wheels/position';
import { GOALS, type Toy } from '../../core/wheels/toys';
import { wheelsScene } from '../../picture/wheels/scene';
import { useTheme } from '../appContext';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/course';
import { Picture } from '../picture/Picture';
import { usePaints } from './useWheels';

/** The method's rules in words, with the colours of this toy. */
export function useMethodRules(toy: Toy) {
  const [names, paints] = [useMessages().solution.paints, usePaints(toy)];
  const line = METHODS[toy].stages
    .filter(({ repeats }) => repeats === 0)
    .flatMap(({ piece, homes }) => homes.map(() => names[paints[colourOf(piece)]]));
  return useLessonMessages().method.rules(line.join(', '));
}

/** All the method's rules, with a picture of the places that they name. */
export function MethodSummary({ toy }: { toy: Toy }) {
  const [words, rules] = [useLessonMessages().method, useMethodRules(toy)];
  const [paints, theme] = [usePaints(toy), useTheme()];
  return (
    <Section name="method" title={words.summary}>
      <Picture
        scene={wheelsScene({ toy, position: GOALS[toy], paints, letters: LETTERS }, theme)}
      />
      <ol className="method-summary">
        {Object.values(rules).map(({ title, text }) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
