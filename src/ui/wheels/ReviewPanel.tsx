import { range } from '../../core/lists';
import { positionsAlong, type Move } from '../../core/wheels/moves';
import type { Position } from '../../core/wheels/position';
import type { Timeline } from '../../store/workspace/timeline';
import { wheelsDesk } from '../../store/wheels/desk';
import { solutionIn, useSolutions } from '../../store/wheels/solutions';
import { Button } from '../controls/Button';
import { Panel } from '../controls/Panel';
import { useMessages } from '../language';
import { revealBoard } from '../shell/reveal';

const PLOT = { left: 24, right: 314, top: 8, bottom: 84 };

/** Goes back to just before that move, and shows the best one there. */
function revisit(number: number): void {
  wheelsDesk.seek(number - 1);
  wheelsDesk.hint();
  revealBoard();
}

export function ReviewPanel({ timeline }: { timeline: Timeline<Position, Move> }) {
  const words = useMessages().wheels.review;
  const known = useSolutions((state) => state.known);
  const { start, moves, cursor } = timeline;
  const positions = positionsAlong(start, moves);
  const distances = positions.flatMap((position) => solutionIn(known, position)?.length ?? []);
  if (distances.length < positions.length) return null;

  const furthest = Math.max(...distances);
  const mistakes = range(distances.length).filter(
    (number) => number > 0 && distances[number] >= distances[number - 1],
  );
  const x = (made: number) => PLOT.left + ((PLOT.right - PLOT.left) * made) / moves.length;
  const y = (distance: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * distance) / furthest;

  return (
    <Panel
      title={words.title}
      tools={
        cursor < moves.length && (
          <Button label={words.result} onClick={() => wheelsDesk.seek(moves.length)} />
        )
      }
    >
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
            className="mistake"
            d={`M${x(number)} ${y(distances[number]) - 6}l6 10h-12z`}
            onClick={() => revisit(number)}
          />
        ))}
      </svg>
      <p>{mistakes.length === 0 ? words.flawless : words.lost(mistakes.length)}</p>
      {mistakes.length > 0 && (
        <div className="chips">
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
    </Panel>
  );
}
