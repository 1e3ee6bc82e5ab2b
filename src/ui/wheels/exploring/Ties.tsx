/** Solutions side by side: all the shortest ones, and a program's answer beside the right one. */
import { Play } from 'lucide-react';
import { applyMoves, type Move } from '../../../core/wheels/moves';
import { fromDigits, toDigits } from '../../../core/wheels/notation';
import { isAtGoal, type Wheels } from '../../../core/wheels/toys';
import { toLetters } from '../../../picture/wheels/storyboard';
import { Button } from '../../controls/Button';
import { VirtualList } from '../../controls/VirtualList';
import { useWheels } from '../useWheels';
import './exploring.css';
import { useExploringMessages, useJob } from './hooks';

/** More digits than any shortest solution has, so a first difference is among them. */
const MAX_SHOWN = 40;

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
      <h2>{words.title(ties.length)}</h2>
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

/** `given` is a checked program's answer to this position, in digits. */
export function ProgramAnswer({ wheels, given }: { wheels: Wheels; given: string }) {
  const words = useExploringMessages().answer;
  const { editor, setOptions, playback } = useWheels();
  const shortest = useJob('answer', 'solveWheels', wheels).result?.shortest;
  if (!shortest) return null;
  const right = toDigits(shortest);
  const at = firstDifference(given, right);
  const solves = isAtGoal({ ...wheels, position: applyMoves(wheels.position, fromDigits(given)) });
  const isTie = solves && given.length === right.length;
  const verdict = isTie ? words.notSmallest(at + 1, given[at], right[at]) : words.differs(at + 1);

  function play(digits: string): void {
    editor.openUnsaved(wheels, { moves: fromDigits(digits) });
    setOptions({ answer: given });
    playback.playTo(digits.length);
  }

  const row = (label: string, digits: string) => (
    <button type="button" onClick={() => play(digits)}>
      <small>
        <Play aria-hidden /> {label}
      </small>{' '}
      <MarkedDigits
        digits={digits.length > MAX_SHOWN ? `${digits.slice(0, MAX_SHOWN)}…` : digits}
        at={at}
      />
    </button>
  );

  return (
    <div className="comparison">
      {row(words.given, given)} {row(words.right, right)}{' '}
      <p>{given === right ? words.same : verdict}</p>
    </div>
  );
}
