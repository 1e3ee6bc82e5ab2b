/** Solutions side by side: all the shortest ones, and a program's answer beside the right one. */
import { Play } from 'lucide-react';
import type { Move } from '../../../core/wheels/moves';
import { fromDigits, toDigits } from '../../../core/wheels/notation';
import type { Wheels } from '../../../core/wheels/toys';
import { toLetters } from '../../../picture/wheels/storyboard';
import { Button } from '../../controls/Button';
import { VirtualList } from '../../controls/VirtualList';
import './exploring.css';
import { useExploringMessages, useJob } from './hooks';

/** The length of the shorter, if it is the beginning of the other. */
function firstDifference(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index;
}

const MarkedDigits = ({ digits, at }: { digits: string; at: number }) => (
  <code className="digits" translate="no">
    {digits.slice(0, at)}
    {at < digits.length && <mark>{digits[at]}</mark>}
    {digits.slice(at + 1)}
  </code>
);

export function Ties({ wheels, onPlay }: { wheels: Wheels; onPlay(moves: readonly Move[]): void }) {
  const words = useExploringMessages().ties;
  const ties = useJob('ties', 'allShortest', wheels).result;
  if (!ties) return <section aria-busy />;
  const [chosen, runnerUp = chosen] = ties;
  const decisive = firstDifference(chosen, runnerUp);

  const row = (index: number) => (
    <div className="tie">
      <Button
        text="never"
        icon={Play}
        label={words.play(index + 1)}
        onClick={() => onPlay(fromDigits(ties[index]))}
      />
      <div>
        <MarkedDigits
          digits={ties[index]}
          at={index === 0 ? decisive : firstDifference(chosen, ties[index])}
        />{' '}
        {index === 0 && <b className="chosen">{words.chosen}</b>}
        <p className="note" translate="no">
          {toLetters(fromDigits(ties[index]))}
        </p>
      </div>
    </div>
  );

  return (
    <section>
      <h3>{words.title(ties.length)}</h3>
      <p>
        {ties.length === 1
          ? words.only
          : words.why(decisive + 1, chosen[decisive], runnerUp[decisive])}
      </p>
      <VirtualList
        label={words.title(ties.length)}
        count={ties.length}
        rowHeight={4.75}
        visibleRows={4}
        row={row}
      />
    </section>
  );
}

/** `given` is a program's answer in digits. `solves` says whether it reaches the goal. */
export function AnswerComparison(props: {
  given: string;
  solves: boolean;
  shortest: readonly Move[];
}) {
  const { given, solves, shortest } = props;
  const words = useExploringMessages().answer;
  const right = toDigits(shortest);
  const at = firstDifference(given, right);
  const isTie = solves && given.length === right.length;
  const verdict = isTie ? words.notSmallest(at + 1, given[at], right[at]) : words.differs(at + 1);
  return (
    <div className="comparison">
      <span>{words.given}</span> <MarkedDigits digits={given} at={at} /> <span>{words.right}</span>{' '}
      <MarkedDigits digits={right} at={at} /> <p>{given === right ? words.same : verdict}</p>
    </div>
  );
}
