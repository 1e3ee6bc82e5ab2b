import { bestAnswer } from '../../core/courtyard/costs';
import type { YardSolution } from '../../store/courtyard/types';
import { CopyButton } from '../controls/CopyButton';
import { useMessages } from '../language';
import { Status } from '../shell/Status';

interface Props {
  solution: YardSolution | null;
  /** The plan in a sentence, where it is to be told. */
  plan?: string;
  solved?: boolean;
}

export function YardStatus({ solution, plan, solved }: Props) {
  const words = useMessages().courtyard;
  if (!solution) return <Status headline={null} />;
  const { strokes, costs, explanation } = solution;
  const best = bestAnswer(costs).strokes;

  function detail(colour: number): string {
    if (best === 0) return words.noColour;
    if (strokes === 0) return words.notThisColour(colour);
    if (strokes > best) return words.notBest(colour, best);
    return plan ? words.fewest : words.best(colour);
  }

  return (
    <Status
      solved={solved}
      headline={strokes > 0 ? words.strokes(strokes) : words.impossible}
      detail={detail(explanation.colour)}
    >
      {plan && (
        <div className="plan">
          <p>{plan}.</p>
          <CopyButton label={words.copyPlan} text={() => plan} />
        </div>
      )}
    </Status>
  );
}
