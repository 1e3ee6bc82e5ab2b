import { Star } from 'lucide-react';
import { useState } from 'react';
import { bestAnswer } from '../../core/courtyard/costs';
import { range } from '../../core/lists';
import type { YardSolution } from '../../store/courtyard/types';
import { Switch } from '../controls/Switch';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/scrollToBoard';
import { ColourTag } from './Brushes';
import { useCourtyard } from './useCourtyard';

const PER_ROW = 3;
const VISIBLE_ROWS = 4;

/** What each colour takes. Choosing one shows its plan. */
export function StrokesPerColour({ solution: { costs, explanation } }: { solution: YardSolution }) {
  const words = useMessages().courtyard;
  const { setVariant } = useCourtyard();
  const [bestFirst, setBestFirst] = useState(true);
  const fewest = bestAnswer(costs).strokes;
  const isLong = costs.length > PER_ROW * VISIBLE_ROWS;
  const colours = range(costs.length).map((index) => index + 1);
  const rank = (colour: number) => costs[colour - 1] ?? Number.MAX_SAFE_INTEGER;
  if (isLong && bestFirst) colours.sort((a, b) => rank(a) - rank(b));

  function button(colour: number) {
    const cost = costs[colour - 1];
    const text = cost === null ? words.costs.impossible : words.strokes(cost);
    const isBest = cost === fewest;
    return (
      <button
        key={colour}
        type="button"
        className="cost"
        aria-label={`${words.colour(colour)}: ${text}${isBest ? `, ${words.costs.best}` : ''}`}
        aria-pressed={colour === explanation.colour}
        onClick={() => {
          setVariant(colour);
          scrollToBoard();
        }}
      >
        <ColourTag colour={colour} />
        {cost ?? <small>{text}</small>}
        {isBest && <Star aria-hidden />}
      </button>
    );
  }

  return (
    <>
      {isLong && <Switch label={words.costs.bestFirst} on={bestFirst} onChange={setBestFirst} />}
      <VirtualList
        label={words.costs.list}
        count={Math.ceil(costs.length / PER_ROW)}
        rowHeight={3.125}
        visibleRows={VISIBLE_ROWS}
        row={(row) => (
          <div className="costs">
            {colours.slice(row * PER_ROW, (row + 1) * PER_ROW).map(button)}
          </div>
        )}
      />
    </>
  );
}
