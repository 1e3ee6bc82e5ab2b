/** "Why not fewer?": the argument for a colour's cost, shown on the board a step at a time. */
import { ChevronLeft, ChevronRight, Star, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { reasonsFor, type Reason } from '../../core/courtyard/explain';
import { bestAnswer, type Costs } from '../../core/courtyard/solve';
import { asLines, AXES, type Yard } from '../../core/courtyard/yard';
import type { YardView } from '../../picture/courtyard/view';
import type { YardSolution } from '../../store/courtyard/definition';
import { Button } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/Layout';
import { ColourTag } from './Brushes';
import { useCourtyard } from './hooks';
import { Claim } from './summaries';

/** Beyond this many colours, only the best few have buttons, and a list has them all. */
const MAX_BUTTONS = 5;
const BEST_FEW = 3;

interface CostsProps {
  costs: Costs;
  chosen: number;
  choose(colour: number): void;
}

export function ColourCosts({ costs, chosen, choose }: CostsProps) {
  const words = useMessages().courtyard.why;
  const fewest = bestAnswer(costs).strokes;
  const all = costs.map((cost, index) => ({ cost, colour: index + 1 }));
  const isLong = all.length > MAX_BUTTONS;
  const rank = (cost: number | null) => cost ?? Number.MAX_SAFE_INTEGER;
  const shown = isLong
    ? all.toSorted((a, b) => rank(a.cost) - rank(b.cost)).slice(0, BEST_FEW)
    : all;
  return (
    <div className="costs" role="group" aria-label={words.costs}>
      {shown.map(({ cost, colour }) => (
        <button
          key={colour}
          type="button"
          className="cost"
          aria-label={words.cost(colour, cost) + (cost === fewest ? `, ${words.best}` : '')}
          aria-pressed={colour === chosen}
          onClick={() => choose(colour)}
        >
          <ColourTag colour={colour} />
          {cost === null ? <X aria-hidden /> : <span>{cost}</span>}
          {cost === fewest && <Star aria-hidden />}
        </button>
      ))}
      {isLong && (
        <select
          aria-label={words.costs}
          value={chosen}
          onChange={({ target }) => choose(Number(target.value))}
        >
          {all.map(({ cost, colour }) => (
            <option key={colour} value={colour}>
              {words.cost(colour, cost)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function marksFor(reason: Reason): Partial<YardView> {
  switch (reason.kind) {
    case 'floor': {
      const { tile } = reason;
      return { faults: AXES.map((axis) => asLines({ axis, index: tile[axis] })), ringed: [tile] };
    }
    case 'enough':
      return { strokes: reason.strokes, lit: [reason.helpers] };
    case 'confined':
      return { faults: reason.within.map(asLines) };
    case 'best':
      return {};
    case 'unready':
    case 'empty':
    case 'lone':
      return { faults: [reason.lines] };
  }
}

interface BarProps {
  step: number;
  count: number;
  go(step: number): void;
  close(): void;
}

function StepBar({ step, count, go, close }: BarProps) {
  const words = useMessages().courtyard.why;
  const [isFirst, isLast] = [step === 0, step === count - 1];
  const back = () => go(Math.max(0, step - 1));
  const next = () => go(Math.min(count - 1, step + 1));
  useKeys({
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: next,
    PageDown: next,
    Space: next,
    Escape: close,
  });
  return (
    <div className="bar">
      <Button
        text="never"
        icon={ChevronLeft}
        label={words.back}
        disabled={isFirst}
        onClick={back}
      />
      <Button
        look="primary"
        className="main"
        icon={ChevronRight}
        label={words.next}
        disabled={isLast}
        onClick={next}
      >
        <small aria-hidden>{words.step(step + 1, count)}</small>
      </Button>
      <Button text="never" icon={X} label={words.close} onClick={close} />
    </div>
  );
}

/** The page's parts while the argument is on show. With no strokes to play, it always is. */
export function useWhyNotFewer(yard: Yard, solution: YardSolution | null, hasStrokes: boolean) {
  const words = useMessages().courtyard.why;
  const { playback, setVariant } = useCourtyard();
  const [asked, setAsked] = useState<{ tiles: Yard['tiles']; step: number } | null>(null);
  // Another yard closes the argument.
  if (asked && asked.tiles !== yard.tiles) setAsked(null);
  const isImpossible = solution?.strokes === 0 && !hasStrokes;
  const isOpen = asked !== null || isImpossible;
  const steps = useMemo(() => {
    const reasons = isOpen && solution ? reasonsFor(yard, solution.featured, solution.costs) : [];
    return reasons.map((reason) => ({ reason, marks: marksFor(reason) }));
  }, [isOpen, yard, solution]);
  const go = (step: number) => setAsked({ tiles: yard.tiles, step });

  function close(): void {
    setAsked(null);
    if (isImpossible) setVariant(null);
  }

  function open(): void {
    playback.pause();
    scrollToBoard();
    go(0);
  }

  function choose(colour: number): void {
    setVariant(colour);
    // The first step is the same for every colour.
    go(1);
  }

  if (!isOpen || !solution) return { toggle: open, shown: null };
  const { featured, costs } = solution;
  const step = Math.min(asked?.step ?? 0, steps.length - 1);
  const { reason, marks } = steps[step];
  const hasPlan = bestAnswer(costs).strokes > 0;
  const shown = {
    view: { yard, strokes: [], featured, ...marks },
    pointedOut: 'lines' in reason ? reason.lines : undefined,
    caption: <Claim words={words.reason(reason, yard.size, featured)} />,
    controls: (
      <>
        <ColourCosts chosen={featured} {...{ costs, choose }} />
        {hasPlan && <StepBar count={steps.length} {...{ step, go, close }} />}
      </>
    ),
  };
  return { toggle: close, shown };
}
