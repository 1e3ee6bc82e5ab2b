import { memo } from 'react';
import { range } from '../../core/lists';
import { chooseBrush, useTools } from '../../store/courtyard/tools';
import { Swatch } from '../controls/Swatch';
import { useMessages } from '../language';
import { freshPaint } from './palette';

/** With more colours than this, a list is quicker than a row of swatches. */
const MAX_SWATCHES = 8;

export const Brushes = memo(({ colours }: { colours: number }) => {
  const t = useMessages();
  const brush = useTools((tools) => tools.brush);
  const all = range(colours).map((index) => index + 1);
  const page = Math.floor((brush - 1) / MAX_SWATCHES) * MAX_SWATCHES;
  return (
    <div className="palette" role="group" aria-label={t.courtyard.draw.brush}>
      {colours > MAX_SWATCHES && (
        <select
          aria-label={t.courtyard.draw.allColours}
          value={brush}
          onChange={(event) => chooseBrush(Number(event.target.value))}
        >
          {all.map((colour) => (
            <option key={colour}>{colour}</option>
          ))}
        </select>
      )}
      {all.slice(page, page + MAX_SWATCHES).map((colour) => (
        <Swatch
          key={colour}
          label={t.courtyard.colour(colour)}
          text={String(colour)}
          paint={freshPaint(colour).css}
          ink={freshPaint(colour).ink}
          chosen={colour === brush}
          onClick={() => chooseBrush(colour)}
        />
      ))}
    </div>
  );
});

export function ColourTag({ colour }: { colour: number }) {
  const { css, ink } = freshPaint(colour);
  return (
    <span className="colour-tag" style={{ background: css, color: ink }} aria-hidden>
      {colour}
    </span>
  );
}
