/** A yard and its solution in words. */
import { memo, useMemo } from 'react';
import { purposeOf } from '../../core/courtyard/explain';
import { paintworkOf } from '../../core/courtyard/paintwork';
import { bestAnswer } from '../../core/courtyard/solve';
import { CONTEST_SIZE, formatYard, type Stroke, type Yard } from '../../core/courtyard/yard';
import type { Messages } from '../../messages/catalogue';
import { isLevel, rungOf, RUNGS } from '../../store/courtyard/levels';
import type { YardSolution } from '../../store/courtyard/definition';
import { useSettled } from '../controls/useSettled';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';
import { Status } from '../shell/Layout';
import { lazyComponent } from '../shell/lazyComponent';
import { PasteOrOpen } from '../shell/PasteOrOpen';

const Examples = lazyComponent(async () => (await import('./Examples')).Examples);

interface YardStatusProps {
  solution: YardSolution | null;
  /** If some of the strokes are the person's own, how many strokes Play will make. */
  own?: number | null;
  solved?: boolean;
}

export function YardStatus({ solution, own, solved }: YardStatusProps) {
  const { courtyard: words, shell } = useMessages();
  if (!solution) return <Status headline={null} />;
  if (own)
    return <Status solved={solved} headline={words.strokes(own)} detail={shell.answer.withOwn} />;
  const { strokes, costs, featured } = solution;
  const best = bestAnswer(costs).strokes;

  function detail(colour: number): string {
    if (best === 0) return words.noColour;
    if (strokes === 0) return words.notThisColour(colour);
    if (strokes > best) return words.notBest(colour, best);
    return words.best(colour);
  }

  return (
    <Status
      solved={solved}
      headline={strokes > 0 ? words.strokes(strokes) : words.impossible}
      detail={detail(featured)}
    />
  );
}

/** A caption: a short claim, and the reason for it. */
export const Claim = ({ words: [claim, because] }: { words: [string, string] }) => (
  <p>
    <b>{claim}</b> <span>{because}</span>
  </p>
);

/** The stroke that comes next in a plan, as marks for the board and as its caption. */
export function useNextStroke(yard: Yard, moves: readonly Stroke[], made: number) {
  const words = useMessages().courtyard;
  return useMemo(() => {
    if (made >= moves.length) return null;
    const purpose = purposeOf(paintworkOf(yard, moves.slice(0, made)), moves.slice(made));
    const { stroke, firstTile, secondTile, waiting } = purpose;
    return {
      marks: {
        next: stroke,
        featured: stroke.colour,
        helped: [firstTile, secondTile],
        short: [waiting],
      },
      caption: <Claim words={[words.numbered(made + 1), words.purpose(purpose)]} />,
    };
  }, [words, yard, moves, made]);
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

export function levelName(level: string, t: Messages): string {
  if (!RUNGS.includes(level)) return t.game.levels[isLevel(level) ? level : 'own'];
  const { size, par } = rungOf(level);
  return `${size}×${size}, ${t.courtyard.strokes(par)}`;
}
