/** A yard and its solution in words. */
import { memo, useMemo } from 'react';
import { bestAnswer } from '../../core/courtyard/solve';
import { CONTEST_SIZE, formatYard, type Stroke, type Yard } from '../../core/courtyard/yard';
import type { Messages } from '../../messages/catalogue';
import { isLevel } from '../../store/courtyard/levels';
import type { YardSolution } from '../../store/courtyard/types';
import { CopyButton } from '../controls/CopyButton';
import { useSettled } from '../controls/useSettled';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';
import { Status } from '../shell/Layout';
import { lazyComponent } from '../shell/lazyComponent';
import { PasteOrOpen } from '../shell/PasteOrOpen';

const Examples = lazyComponent(async () => (await import('./Examples')).Examples);

interface YardStatusProps {
  solution: YardSolution | null;
  /** The plan in a sentence, where it is to be told. */
  plan?: string;
  solved?: boolean;
}

export function YardStatus({ solution, plan, solved }: YardStatusProps) {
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

export function StrokeList({ moves, marked }: { moves: readonly Stroke[]; marked: number }) {
  const words = useMessages().courtyard;
  const chip = (from: number) => ({
    from,
    text: words.line(moves[from]),
    name: `${from + 1}. ${words.stroke(moves[from])}`,
  });
  return <MoveList title={words.strokesTitle} count={moves.length} {...{ marked, chip }} />;
}

/** Laying out the text of a larger yard takes several frames, so it waits until the yard is still. */
const MAX_PROMPT_SIZE = 40;
const STILL_MS = 400;

export const YardText = memo(({ yard }: { yard: Yard }) => {
  const settled = useSettled(yard, yard.size > MAX_PROMPT_SIZE ? STILL_MS : 0);
  const text = useMemo(
    () => (settled && settled.size <= CONTEST_SIZE ? formatYard(settled).trimEnd() : ''),
    [settled],
  );
  const shown = yard.size <= CONTEST_SIZE ? text : null;
  return (
    <PasteOrOpen
      fullText={() => formatYard(yard)}
      rows={4}
      wraps={false}
      {...{ shown, Examples }}
    />
  );
});

export const levelName = (level: string, t: Messages): string =>
  t.game.levels[isLevel(level) ? level : 'own'];
