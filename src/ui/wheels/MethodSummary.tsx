import { METHODS } from '../../core/wheels/method/goals';
import { LETTERS } from '../../core/wheels/method/slots';
import { colourOf } from '../../core/wheels/position';
import { GOALS, type Toy } from '../../core/wheels/toys';
import { wheelsScene } from '../../picture/wheels/scene';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { useTeaching } from '../learn/useTeaching';
import { Picture } from '../picture/Picture';
import { useTheme } from '../theme';
import { usePaints } from './useWheels';

/** All the method's rules, with a picture of the places that they name. */
export function MethodSummary({ toy }: { toy: Toy }) {
  const [t, words] = [useMessages(), useTeaching().method];
  const [paints, theme] = [usePaints(toy), useTheme()];
  const row = METHODS[toy].stages
    .filter(({ repeats }) => repeats === 0)
    .flatMap(({ piece, homes }) => homes.map(() => t.solution.paints[paints[colourOf(piece)]]));
  return (
    <Section name="method" title={words.summary}>
      <Picture
        scene={wheelsScene({ toy, position: GOALS[toy], paints, letters: LETTERS }, theme)}
      />
      <ol className="method-summary">
        {words.rules(row.join(', ')).map(({ title, text }) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
