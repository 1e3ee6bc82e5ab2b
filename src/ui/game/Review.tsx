/** A finished game, move by move: how far from solved it was, and where it lost ground. */
import { dequal } from 'dequal';
import { ArrowRight } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { range } from '../../core/lists';
import { SHORTEST, type Advice } from '../../store/model/definition';
import type { GameDocument } from '../../store/model/records';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { RewindButtons } from './GameBar';
import { usePlayMessages } from './Results';

const PLOT = { left: 36, right: 314, top: 8, bottom: 52 };

interface ChartProps {
  label: string;
  values: readonly number[];
  /** What stands on the axis for a value. */
  nameOf(value: number): string;
  current: number;
  /** The indices of the values that are mistakes. */
  marked?: readonly number[];
  choose?(index: number): void;
}

export function LineChart({ label, values, nameOf, current, marked = [], choose }: ChartProps) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * index) / (values.length - 1);
  const y = (value: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low || 1);
  return (
    <svg className="line-chart" viewBox="0 0 324 60" role="img" aria-label={label}>
      {[...new Set([low, high])].map((value) => (
        <g key={value}>
          <path className="guide" d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
          <text x={PLOT.left - 6} y={y(value) + 4} textAnchor="end">
            {nameOf(value)}
          </text>
        </g>
      ))}
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
      {marked.map((index) => (
        <path
          key={index}
          className="lost-ground"
          d={`M${x(index)} ${y(values[index]) - 6}l6 10h-12z`}
          onClick={() => choose?.(index)}
        />
      ))}
      <circle cx={x(current)} cy={y(values[current])} r={4} />
    </svg>
  );
}

/** The coach's advice at the start and after each move, as far as the worker has got. */
function useAdviceAlong({ timeline: { start, moves }, way }: GameDocument) {
  const [{ worker }, { definition }] = [useApp(), useWorkspace()];
  const [along, setAlong] = useState<readonly Advice<unknown>[]>([]);
  useEffect(() => {
    function askAfter(known: readonly Advice<unknown>[]): void {
      const timeline = { start, moves, cursor: known.length };
      definition.advise(worker.inLane('review'), timeline, way, (advice) => {
        setAlong([...known, advice]);
        if (known.length < moves.length) askAfter([...known, advice]);
      });
    }
    askAfter([]);
    return () => worker.cancel('review');
  }, [worker, definition, start, moves, way]);
  return along;
}

export function Review({ game, close }: { game: GameDocument; close(): void }): ReactNode {
  const words = usePlayMessages().review;
  const { definition, playback, hint } = useWorkspace();
  const { moves, cursor } = game.timeline;
  const along = useAdviceAlong(game);
  const isReady = along.length > moves.length;
  const distances = along.map(({ rest }) => rest?.length ?? 0);

  /** Moves are numbered from 1. A method's way grows and shrinks as it is planned anew. */
  function lostGround(move: number): boolean {
    if (along[move].backTo === move - 1) return true;
    if (game.way === SHORTEST) return distances[move] >= distances[move - 1];
    const [made, advised] = [moves[move - 1], along[move - 1].rest?.at(0)];
    return !dequal(made, advised) && dequal(definition.reversible?.inverseOf(made), moves[move]);
  }
  const mistakes = range(along.length).slice(1).filter(lostGround);

  /** Goes back to just before that move, and shows the best one there. */
  function revisit(move: number): void {
    playback.seek(move - 1);
    hint();
  }

  function finish(): void {
    playback.seek(moves.length);
    close();
  }

  const begin = useEffectEvent(() => mistakes.length > 0 && revisit(mistakes[0]));
  useEffect(() => {
    if (isReady) begin();
  }, [isReady]);

  const nth = mistakes.indexOf(cursor + 1) + 1;
  const next = mistakes.find((move) => move > cursor + 1);
  const count = mistakes.length > 0 ? words.mistakes(mistakes.length) : words.flawless;
  return (
    <>
      <div className="review">
        {isReady ? (
          <>
            <LineChart
              label={words.chart}
              values={distances}
              nameOf={String}
              current={cursor}
              marked={mistakes}
              choose={revisit}
            />
            <p className="note">
              {nth > 0 ? words.mistake(cursor + 1, nth, mistakes.length) : count}
            </p>
          </>
        ) : (
          <progress aria-label={words.title} value={along.length} max={moves.length} />
        )}
      </div>
      <div className="bar">
        <RewindButtons timeline={game.timeline} isNarrow />
        <Button
          autoFocus
          look="primary"
          className="main"
          icon={ArrowRight}
          label={next ? words.next : words.result}
          onClick={next ? () => revisit(next) : finish}
        />
      </div>
    </>
  );
}
