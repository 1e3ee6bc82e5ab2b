import { countWithin, POSITIONS_AT } from '../../../core/wheels/census';
import { CONTEST_LIMIT } from '../../../core/wheels/moves';
import type { Toy } from '../../../core/wheels/toys';
import { useLanguage } from '../../language';
import { useExploringMessages } from './hooks';

const WIDTH = 324;
const FLOOR = 76;
const TALLEST = 62;

/** With enough digits that a small share is not rounded to 0%, nor a large one to 100%. */
function percent(share: number, language: string): string {
  const nines = Math.ceil(-Math.log10(1 - share));
  return share.toLocaleString(language, {
    style: 'percent',
    maximumSignificantDigits: Math.max(2, nines + 1),
  });
}

/** How many positions lie at each distance from the toy's own goal. */
export function CensusChart({ toy, distance }: { toy: Toy; distance: number }) {
  const words = useExploringMessages().census;
  const counts = POSITIONS_AT[toy];
  const [all, bar] = [countWithin(counts), WIDTH / counts.length];
  const ticks = [0, 8, CONTEST_LIMIT, counts.length - 1];
  const heightOf = (count: number) =>
    3 + (TALLEST * Math.log(count)) / Math.log(Math.max(...counts));
  const nearer = percent(countWithin(counts, distance - 1) / all, useLanguage());
  const limitAt = (CONTEST_LIMIT + 1) * bar;
  return (
    <>
      <h2>{words.title}</h2>
      <svg
        className="chart"
        viewBox={`0 0 ${WIDTH} ${FLOOR + 14}`}
        role="img"
        aria-label={words.scale(all)}
      >
        {counts.map((count, each) => (
          <rect
            key={each}
            className={each === distance ? 'current' : undefined}
            x={each * bar + 1.5}
            y={FLOOR - heightOf(count)}
            width={bar - 3}
            height={heightOf(count)}
            rx={2}
          />
        ))}
        {toy === 'classic' && (
          <>
            <path className="guide" d={`M${limitAt} 0V${FLOOR}`} />
            <text x={limitAt - 5} y={10} textAnchor="end">
              {words.limit}
            </text>
          </>
        )}
        {[...ticks.filter((tick) => Math.abs(tick - distance) > 1), distance].map((tick) => (
          <text
            key={tick}
            className={tick === distance ? 'current' : undefined}
            x={(tick + 0.5) * bar}
            y={FLOOR + 12}
            textAnchor="middle"
          >
            {tick}
          </text>
        ))}
      </svg>
      <p>{words.summary(distance, counts[distance], nearer)}</p>
      <p className="note">{words.scale(all)}</p>
    </>
  );
}
