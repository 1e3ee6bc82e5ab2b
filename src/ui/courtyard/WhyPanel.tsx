import { ScanSearch } from 'lucide-react';
import { memo } from 'react';
import type { Costs } from '../../core/courtyard/costs';
import { linesOf, type Explanation } from '../../core/courtyard/explain';
import type { Line } from '../../core/courtyard/yard';
import type { Analysis } from '../../store/courtyard/analysis';
import { courtyardDesk } from '../../store/courtyard/desk';
import { useTools, type Evidence } from '../../store/courtyard/tools';
import { Button } from '../controls/Button';
import { Panel } from '../controls/Panel';
import { useMessages } from '../language';
import { revealBoard } from '../shell/reveal';

const MAX_LISTED = 8;

export const linesShowing = (evidence: Evidence, explanation: Explanation): Line[] =>
  evidence === 'confinedTo'
    ? (explanation.confinedTo ?? [])
    : explanation[evidence].flatMap(linesOf);

function Reason(props: { evidence: Evidence; title: string; sentences: string[] }) {
  const { evidence, title, sentences } = props;
  const t = useMessages();
  const isLit = useTools((tools) => tools.evidence === evidence);
  if (sentences.length === 0) return null;

  function toggle(): void {
    // The evidence is about the bare yard.
    courtyardDesk.seek(0);
    useTools.setState({ evidence: isLit ? null : evidence });
    if (!isLit) revealBoard();
  }

  return (
    <div className="reason">
      <div className="panel-head">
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

export const WhyPanel = memo(({ analysis }: { analysis: Analysis }) => {
  const t = useMessages();
  const words = t.courtyard.why;
  const { yard, costs, explanation } = analysis;
  const { colour, confinedTo, againstN, againstOneMore } = explanation;
  const spelt = (obstacles: typeof againstN) =>
    obstacles.map((each) => words.obstacle(each, colour));

  return (
    <Panel title={confinedTo ? words.titleImpossible : words.title}>
      {confinedTo ? (
        <Reason
          evidence="confinedTo"
          title={t.courtyard.colour(colour)}
          sentences={[words.confined(confinedTo, colour)]}
        />
      ) : (
        <p>{words.floor(yard.size)}</p>
      )}
      {costs[colour - 1] === yard.size && (
        <Reason
          evidence="againstN"
          title={words.enough(yard.size)}
          sentences={[words.allReady(analysis.plan[0].axis, colour)]}
        />
      )}
      <Reason evidence="againstN" title={words.not(yard.size)} sentences={spelt(againstN)} />
      <Reason
        evidence="againstOneMore"
        title={words.not(yard.size + 1)}
        sentences={spelt(againstOneMore)}
      />
      <AllColours costs={costs} size={yard.size} />
    </Panel>
  );
});
