import { memo } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { freshPaint } from '../../picture/courtyard/palette';
import { useMessages } from '../language';
import { useCourtyard } from './hooks';

/** Beyond this many colours, a list chooses which few have swatches. */
const MAX_SWATCHES = 8;
const FEW = 5;

const paintStyle = (colour: number) => {
  const { css, ink } = freshPaint(colour);
  return { background: css, color: ink };
};

export const Brushes = memo(({ colours }: { colours: number }) => {
  const t = useMessages();
  const { store, board } = useCourtyard();
  const brush = useStore(store, ({ options }) => options.brush);
  const all = range(colours).map((index) => index + 1);
  const isLong = colours > MAX_SWATCHES;
  const first = Math.floor((brush - 1) / FEW) * FEW;
  return (
    <div className="palette" role="group" aria-label={t.courtyard.draw.brush}>
      {isLong && (
        <select
          aria-label={t.courtyard.draw.allColours}
          value={brush}
          onChange={(event) => board.chooseBrush(Number(event.target.value))}
        >
          {all.map((colour) => (
            <option key={colour}>{colour}</option>
          ))}
        </select>
      )}
      {(isLong ? all.slice(first, first + FEW) : all).map((colour) => (
        <button
          key={colour}
          type="button"
          className="swatch"
          aria-label={t.courtyard.colour(colour)}
          aria-pressed={colour === brush}
          onClick={() => board.chooseBrush(colour)}
        >
          <span style={paintStyle(colour)}>{colour}</span>
        </button>
      ))}
    </div>
  );
});

export const ColourTag = ({ colour }: { colour: number }) => (
  <span className="colour-tag" style={paintStyle(colour)} aria-hidden>
    {colour}
  </span>
);
