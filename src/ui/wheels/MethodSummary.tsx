import { LETTERS } from '../../core/wheels/method/steps';
import { GOALS, type Toy } from '../../core/wheels/toys';
import { wheelsScene } from '../../picture/wheels/scene';
import { Section } from '../controls/Section';
import { useLessonMessages } from '../learn/useLessonMessages';
import { Picture } from '../picture/Picture';
import { useTheme } from '../appContext';
import { useMethodRules } from './useMethodRules';
import { usePaints } from './useWheels';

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
