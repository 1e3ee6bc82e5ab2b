import { ALL_POSITIONS, POSITIONS_AT, shareNearer } from '../../core/wheels/census';
import { CONTEST_LIMIT, MAX_DISTANCE } from '../../core/wheels/moves';
import { useLanguage, useMessages } from '../language';

const BAR = 12;
const FLOOR = 76;
const TALLEST = 62;
const TICKS = [0, 8, CONTEST_LIMIT, MAX_DISTANCE];

const heightOf = (count: number) =>
  3 + (TALLEST * Math.log(count)) / Math.log(Math.max(...POSITIONS_AT));

/** With enough digits that a small share is not rounded to 0%, nor a large one to 100%. */
function percent(share: number, language: string): string {
  const nines = Math.ceil(-Math.log10(1 - share));
  return share.toLocaleString(language, {
    style: 'percent',
    maximumSignificantDigits: Math.max(2, nines + 1),
  });
}

export function Census({ distance }: { distance: number }) {
  const words = useMessages().wheels.census;
  const nearer = percent(shareNearer(distance), useLanguage());
  const limitAt = (CONTEST_LIMIT + 1) * BAR;
  return (
    <>
      <svg
        className="chart"
        viewBox={`0 0 ${POSITIONS_AT.length * BAR} ${FLOOR + 14}`}
        role="img"
        aria-label={words.scale(ALL_POSITIONS)}
      >
        {POSITIONS_AT.map((count, each) => (
          <rect
            key={each}
            className={each === distance ? 'current' : undefined}
            x={each * BAR + 1.5}
            y={FLOOR - heightOf(count)}
            width={BAR - 3}
            height={heightOf(count)}
            rx={2}
          />
        ))}
        <path className="guide" d={`M${limitAt} 0V${FLOOR}`} />
        <text x={limitAt - 5} y={10} textAnchor="end">
          {words.limit}
        </text>
        {[...TICKS.filter((tick) => Math.abs(tick - distance) > 1), distance].map((tick) => (
          <text
            key={tick}
            className={tick === distance ? 'current' : undefined}
            x={(tick + 0.5) * BAR}
            y={FLOOR + 12}
            textAnchor="middle"
          >
            {tick}
          </text>
        ))}
      </svg>
      <p>{words.summary(distance, POSITIONS_AT[distance], nearer)}</p>
      <p className="note">{words.scale(ALL_POSITIONS)}</p>
    </>
  );
}
