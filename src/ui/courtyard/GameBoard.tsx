import { ArrowDown, ArrowRight, Check } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import {
  isPaintedIn,
  lineCounts,
  paintworkOf,
  type Paintwork,
} from '../../core/courtyard/paintwork';
import { across, AXES, type Axis, type Line, type Stroke } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { freshPaint } from '../../picture/courtyard/palette';
import { edgeOf, GUTTER, isOnGrid, tileAt, type Frame } from '../../picture/courtyard/view';
import { useMessages } from '../language';
import { Board } from './Board';
import { useCourtyard, type Courtyard, type useStrokeAnimation } from './hooks';
import type { BeginDrag, Gutters } from './viewport';

const SWIPE_PIXELS = 24;

/** A tap takes a tile's colour. A swipe paints its line, or pans if the board is zoomed. */
const playingDrag =
  ({ tryLine, takeColourOf }: Courtyard): BeginDrag =>
  (start, frame) => {
    if (!isOnGrid(frame, start)) return null;
    const tile = tileAt(frame, start);
    let last = start;
    return {
      pans: true,
      move: (point) => (last = point),
      end() {
        const [down, right] = AXES.map((axis) => Math.abs(last[axis] - start[axis]));
        const axis = right > down ? 'row' : 'column';
        if (Math.max(down, right) < SWIPE_PIXELS) takeColourOf(tile);
        else if (frame.zoom === 1) tryLine({ axis, index: tile[axis] });
      },
    };
  };

/** With smaller tiles the yard has to be zoomed first. */
const MIN_TILE = 12;

const ARROWS = { row: ArrowRight, column: ArrowDown };

interface LineButtonsProps {
  frame: Frame;
  paintwork: Paintwork;
  brush: number;
  hint?: Line;
}

/** An arrow at the head of each line in sight. Those that can be painted wear the brush's colour. */
function LineButtons({ frame, paintwork, brush, hint }: LineButtonsProps) {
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

const GUTTERS: Gutters = [GUTTER, 8];

interface Props {
  picture: ReturnType<typeof useStrokeAnimation>;
  hint?: Stroke;
}

/** The yard as it is painted by hand. Its only digits are the colours of its tiles. */
export function GameBoard({ picture, hint }: Props) {
  const { yard, strokes, underRoller, solved, progress } = picture;
  const courtyard = useCourtyard();
  const { store, board, tryLine, takeColourOf } = courtyard;
  const brush = useStore(store, ({ options }) => options.brush);
  const refused = useStore(board.store, (state) => state.refused?.stroke);
  const pointedOut = useMemo(() => hint && [hint], [hint]);

  const cursor = () => board.store.getState().cursor;
  const paint = (axis: Axis) => () => tryLine({ axis, index: cursor()[axis] });
  const take = () => takeColourOf(cursor());

  return (
    <Board
      view={{
        yard,
        strokes,
        next: underRoller ?? hint,
        featured: brush,
        refused,
        unnumbered: true,
      }}
      gutters={GUTTERS}
      begin={solved ? undefined : playingDrag(courtyard)}
      keys={{ Space: take, Enter: take, r: paint('row'), c: paint('column') }}
      {...{ progress, pointedOut }}
    >
      {(frame) =>
        !solved && (
          <LineButtons paintwork={paintworkOf(yard, strokes)} {...{ frame, brush, hint }} />
        )
      }
    </Board>
  );
}
