import { across, AXES, type Axis, type Line } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { tryLine } from '../../store/courtyard/playing';
import { useTools } from '../../store/courtyard/tools';
import { useMessages } from '../language';
import { freshPaint } from './palette';
import { edgeOf, GUTTER, type Frame } from '../../picture/courtyard/viewport';

export const MIN_BUTTON_TILE = 20;

interface Props {
  frame: Frame;
  counts: Readonly<Record<Axis, Int32Array>>;
  hint?: Line;
}

/** A button at the head of each line in sight. Those of legal lines wear the brush's colour. */
export function LineButtons({ frame, counts, hint }: Props) {
  const words = useMessages().courtyard.play;
  const paint = freshPaint(useTools((tools) => tools.brush));

  function button(axis: Axis, index: number) {
    const { from, to } = frame[axis];
    const middle = edgeOf(frame, axis, index + 0.5);
    if (middle < from || middle > to) return null;
    const [along, side] = [edgeOf(frame, axis, index), frame[across(axis)].from - GUTTER];
    const place =
      axis === 'row'
        ? { top: along, left: side, height: frame.tile, width: GUTTER }
        : { left: along, top: side, width: frame.tile, height: GUTTER };
    const legal = counts[axis][index] >= 2;
    const hinted = hint?.axis === axis && hint.index === index;
    return (
      <button
        key={`${axis} ${index}`}
        type="button"
        className={`line-button ${axis} ${legal ? 'legal' : ''} ${hinted ? 'hinted' : ''}`}
        style={place}
        tabIndex={legal ? 0 : -1}
        aria-label={(legal ? words.paint : words.cannotPaint)({ axis, index })}
        onClick={() => tryLine({ axis, index })}
      >
        <span style={legal ? { background: paint.css, color: paint.ink } : undefined}>
          {index + 1}
        </span>
      </button>
    );
  }

  return AXES.map((axis) => {
    const { first, end } = frame[axis];
    return range(end - first).map((offset) => button(axis, first + offset));
  });
}
