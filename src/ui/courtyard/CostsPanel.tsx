import { Star } from 'lucide-react';
import { memo, useState } from 'react';
import { bestAnswer, type Costs } from '../../core/courtyard/costs';
import { range } from '../../core/lists';
import { watchColour } from '../../store/courtyard/analysis';
import { setMode } from '../../store/courtyard/playing';
import { Panel } from '../controls/Panel';
import { Switch } from '../controls/Switch';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';
import { revealBoard } from '../shell/reveal';
import { ColourTag } from './Brushes';

const PER_ROW = 3;
const VISIBLE_ROWS = 4;

interface CostProps {
  colour: number;
  cost: number | null;
  isBest: boolean;
  isShown: boolean;
}

const Cost = memo(({ colour, cost, isBest, isShown }: CostProps) => {
  const words = useMessages().courtyard;
  const costText = cost === null ? words.costs.impossible : words.strokes(cost);
  return (
    <button
      type="button"
      className={isBest ? 'cost best' : 'cost'}
      aria-label={`${words.colour(colour)}: ${costText}${isBest ? `, ${words.costs.best}` : ''}`}
      aria-pressed={isShown}
      onClick={() => {
        setMode('watch');
        watchColour(colour);
        revealBoard();
      }}
    >
      <ColourTag colour={colour} />
      {cost === null ? <small>{costText}</small> : cost}
      {isBest && <Star aria-hidden />}
    </button>
  );
});

export const CostsPanel = memo(({ costs, shown }: { costs: Costs; shown: number }) => {
  const words = useMessages().courtyard.costs;
  const [bestFirst, setBestFirst] = useState(true);
  const fewest = bestAnswer(costs).strokes;
  const isLong = costs.length > PER_ROW * VISIBLE_ROWS;
  const order = range(costs.length);
  const rank = (index: number) => costs[index] ?? Number.MAX_SAFE_INTEGER;
  if (isLong && bestFirst) order.sort((a, b) => rank(a) - rank(b));

  const row = (number: number) => (
    <div className="costs">
      {order.slice(number * PER_ROW, (number + 1) * PER_ROW).map((index) => (
        <Cost
          key={index}
          colour={index + 1}
          cost={costs[index]}
          isBest={costs[index] === fewest}
          isShown={index + 1 === shown}
        />
      ))}
    </div>
  );

  return (
    <Panel
      title={words.title}
      tools={isLong && <Switch label={words.bestFirst} on={bestFirst} onChange={setBestFirst} />}
    >
      <VirtualList
        label={words.list}
        count={Math.ceil(costs.length / PER_ROW)}
        rowHeight={42}
        visibleRows={VISIBLE_ROWS}
        row={row}
      />
    </Panel>
  );
});
