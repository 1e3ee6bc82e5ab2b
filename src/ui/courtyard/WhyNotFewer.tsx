import { ScanSearch } from 'lucide-react';
import { useStore } from 'zustand';
import type { Costs } from '../../core/courtyard/costs';
import type { Evidence } from '../../store/courtyard/boardState';
import type { YardSolution } from '../../store/courtyard/types';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/scrollToBoard';
import { useCourtyard } from './useCourtyard';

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
