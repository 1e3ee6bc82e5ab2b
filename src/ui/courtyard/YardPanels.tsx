import { memo, useMemo } from 'react';
import { bestAnswer, formatAnswer } from '../../core/courtyard/costs';
import { CONTEST_SIZE, formatYard } from '../../core/courtyard/yard';
import type { Analysis } from '../../store/courtyard/analysis';
import { courtyardDesk } from '../../store/courtyard/desk';
import { useSettled } from '../controls/useSettled';
import { useMessages } from '../language';
import { Answer, ContestOutput } from '../shell/Answer';
import { TextPanel } from '../shell/TextPanel';

/** Laying out the text of a larger yard takes several frames, so it waits for a lull. */
const MAX_PROMPT_SIZE = 40;
const LULL_MS = 400;

export function YardAnswer({ analysis, solved }: { analysis: Analysis | null; solved: boolean }) {
  const t = useMessages();
  if (!analysis) return <Answer solved={false} headline={t.shell.answer.solving} detail="" />;
  const words = t.courtyard;
  const { strokes, costs, explanation } = analysis;
  const best = bestAnswer(costs);

  function detail(colour: number): string {
    if (best.strokes === 0) return words.noColour;
    if (strokes === 0) return words.notThisColour(colour);
    return strokes === best.strokes ? words.best(colour) : words.notBest(colour, best.strokes);
  }

  return (
    <Answer
      solved={solved}
      headline={strokes > 0 ? words.strokes(strokes) : words.impossible}
      detail={detail(explanation.colour)}
    >
      <ContestOutput line={formatAnswer(best)} />
    </Answer>
  );
}

export const YardText = memo(({ live }: { live: boolean }) => {
  const yard = courtyardDesk.use((state) => state.board.start);
  const draft = courtyardDesk.use((state) => state.draft);
  const settled = useSettled(yard, yard.size > MAX_PROMPT_SIZE ? LULL_MS : 0);
  const fits = yard.size <= CONTEST_SIZE;
  const text = useMemo(
    () => (settled && settled.size <= CONTEST_SIZE ? formatYard(settled).trimEnd() : ''),
    [settled],
  );
  return (
    <TextPanel
      puzzle="courtyard"
      draft={draft}
      shown={fits ? text : null}
      fullText={() => formatYard(yard)}
      live={live}
      rows={live ? 7 : 4}
    />
  );
});
