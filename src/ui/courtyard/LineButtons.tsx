import { ArrowDown, ArrowRight, Check } from 'lucide-react';
import { isPaintedIn, lineCounts, type Paintwork } from '../../core/courtyard/paintwork';
import { across, AXES, type Axis, type Line } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { freshPaint } from '../../picture/courtyard/palette';
import { edgeOf, GUTTER, type Frame } from '../../picture/courtyard/viewport';
import { useMessages } from '../language';
import { useCourtyard } from './useCourtyard';

/** With smaller tiles the yard has to be zoomed first. */
const MIN_TILE = 12;

const ARROWS = { row: ArrowRight, column: ArrowDown };

interface Props {
  frame: Frame;
  paintwork: Paintwork;
  brush: number;
  hint?: Line;
}

/** An arrow at the head of each line in sight. Those that can be painted wear the brush's colour. */
export function LineButtons({ frame, paintwork, brush, hint }: Props) {
  const words = useMessages().courtyard.play;
  const { tryLine } = useCourtyard();
  if (frame.tile < MIN_TILE) return null;
  const paint = freshPaint(brush);
  const counts = lineCounts(paintwork, brush);

  function button(axis: Axis, index: number) {
    const { from, to } = frame[axis];
    const middle = edgeOf(frame, axis, index + 0.5);
    if (middle < from || middle > to) return null;
    const [along, side] = [edgeOf(frame, axis, index), frame[across(axis)].from - GUTTER];
    const place =
      axis === 'row'
        ? { top: along, left: side, height: frame.tile, width: GUTTER }
        : { left: along, top: side, width: frame.tile, height: GUTTER };
    const line = { axis, index };
    const isDone = isPaintedIn(paintwork, { ...line, colour: brush });
    const legal = !isDone && counts[axis][index] >= 2;
    const hinted = hint?.axis === axis && hint.index === index;
    const Icon = isDone ? Check : ARROWS[axis];
    return (
      <button
        key={`${axis} ${index}`}
        type="button"
        className={`line-button ${legal ? 'legal' : ''} ${hinted ? 'hinted' : ''}`}
        style={place}
        tabIndex={legal ? 0 : -1}
        aria-label={(legal ? words.paint : words.cannotPaint)(line)}
        onClick={() => tryLine(line)}
      >
        <span style={legal ? { background: paint.css, color: paint.ink } : undefined}>
          <Icon aria-hidden />
        </span>
      </button>
    );
  }

  return AXES.map((axis) => {
    const { first, end } = frame[axis];
    return range(end - first).map((offset) => button(axis, first + offset));
  });
}
