import { useEffect, useState } from 'react';
import type { Move } from '../../core/wheels/moves';
import type { Wheels } from '../../core/wheels/toys';
import type { Review as Reviewed } from '../../store/wheels/workspace';
import type { Timeline } from '../../store/model/timeline';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/Layout';
import { useWheels } from './useWheels';

const PLOT = { left: 24, right: 314, top: 8, bottom: 84 };

/** How far from the goal a finished game was after each move. */
export function Review({ timeline }: { timeline: Timeline<Wheels, Move> }) {
  const words = useMessages().wheels.review;
  const { playback, hint, review } = useWheels();
  const { start, moves, cursor } = timeline;
  const [{ distances, mistakes }, setReviewed] = useState<Reviewed>({
    distances: [],
    mistakes: [],
  });
  useEffect(() => review(start, moves, setReviewed), [review, start, moves]);
  if (distances.length !== moves.length + 1) return null;

  /** Goes back to just before that move, and shows the best one there. */
  function revisit(number: number): void {
    playback.seek(number - 1);
    hint();
    scrollToBoard();
  }

  const furthest = Math.max(...distances);
  const x = (made: number) => PLOT.left + ((PLOT.right - PLOT.left) * made) / moves.length;
  const y = (distance: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * distance) / furthest;

  return (
    <>
      <svg className="chart" viewBox="0 0 324 92" role="img" aria-label={words.chart}>
        {[0, furthest].map((distance) => (
          <g key={distance}>
            <path className="guide" d={`M${PLOT.left} ${y(distance)}H${PLOT.right}`} />
            <text x={PLOT.left - 8} y={y(distance) + 4} textAnchor="end">
              {distance}
            </text>
          </g>
        ))}
        <polyline
          points={distances.map((distance, made) => `${x(made)},${y(distance)}`).join(' ')}
        />
        <circle className="current" cx={x(cursor)} cy={y(distances[cursor])} r={4} />
        {mistakes.map((number) => (
          <path
            key={number}
            className="lost-ground"
            d={`M${x(number)} ${y(distances[number]) - 6}l6 10h-12z`}
            onClick={() => revisit(number)}
          />
        ))}
      </svg>
      <p>{mistakes.length === 0 ? words.flawless : words.lost(mistakes.length)}</p>
      {mistakes.length > 0 && (
        <div className="row">
          {mistakes.map((number) => (
            <Button
              key={number}
              label={words.mistake(number)}
              aria-current={cursor === number - 1 || undefined}
              onClick={() => revisit(number)}
            />
          ))}
        </div>
      )}
      {cursor < moves.length && (
        <Button label={words.result} onClick={() => playback.seek(moves.length)} />
      )}
    </>
  );
}
