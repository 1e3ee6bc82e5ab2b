import { ScanSearch, Star } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { bestAnswer, type Costs } from '../../core/courtyard/solve';
import { range } from '../../core/lists';
import type { Evidence } from '../../store/courtyard/boardState';
import type { YardSolution } from '../../store/courtyard/types';
import { Button } from '../controls/Button';
import { Switch } from '../controls/choices';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/Layout';
import { ColourTag } from './Brushes';
import { useCourtyard } from './hooks';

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

const MAX_LISTED = 8;

function Reason(props: { evidence: Evidence; title: string; sentences: string[] }) {
  const { evidence, title, sentences } = props;
  const t = useMessages();
  const { board, playback } = useCourtyard();
  const isLit = useStore(board.store, (state) => state.evidence === evidence);
  if (sentences.length === 0) return null;

  function toggle(): void {
    // The evidence is about the bare yard.
    playback.seek(0);
    board.store.setState({ evidence: isLit ? null : evidence });
    if (!isLit) scrollToBoard();
  }

  return (
    <div className="reason">
      <div className="row">
        <h3>{title}</h3>
        <Button
          icon={ScanSearch}
          label={t.courtyard.why.show}
          aria-pressed={isLit}
          onClick={toggle}
        />
      </div>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

function AllColours({ costs, size }: { costs: Costs; size: number }) {
  const words = useMessages().courtyard.why;
  const groups = [size, size + 1, size + 2, null].flatMap((cost) => {
    const colours = costs.flatMap((each, index) => (each === cost ? [index + 1] : []));
    if (colours.length === 0) return [];
    const unlisted = colours.length - MAX_LISTED;
    const list = colours.slice(0, MAX_LISTED).join(', ');
    const more = unlisted > 0 ? ` ${words.andMore(unlisted)}` : '';
    return [words.group(cost, size, list + more, colours.length)];
  });
  return (
    <div className="reason">
      <h3>{words.others}</h3>
      {groups.map((group) => (
        <p key={group}>{group}</p>
      ))}
    </div>
  );
}

/** Why the colour on show takes as many strokes as it does. */
export function WhyNotFewer({ solution, size }: { solution: YardSolution; size: number }) {
  const t = useMessages();
  const words = t.courtyard.why;
  const { moves, costs, explanation } = solution;
  const { colour, confinedTo, againstN, againstOneMore } = explanation;
  const inWords = (obstacles: typeof againstN) =>
    obstacles.map((each) => words.obstacle(each, colour));

  return (
    <>
      {confinedTo ? (
        <Reason
          evidence="confinedTo"
          title={t.courtyard.colour(colour)}
          sentences={[words.confined(confinedTo, colour)]}
        />
      ) : (
        <p>{words.floor(size)}</p>
      )}
      {costs[colour - 1] === size && (
        <Reason
          evidence="againstN"
          title={words.enough(size)}
          sentences={[words.allReady(moves[0].axis, colour)]}
        />
      )}
      <Reason evidence="againstN" title={words.not(size)} sentences={inWords(againstN)} />
      <Reason
        evidence="againstOneMore"
        title={words.not(size + 1)}
        sentences={inWords(againstOneMore)}
      />
      <AllColours costs={costs} size={size} />
    </>
  );
}
