/** The yard as it is painted by hand, and what there is to say about the last stroke tried. */
import { ArrowDown, ArrowRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { lossOf } from '../../core/courtyard/explain';
import {
  isPaintedIn,
  paintworkOf,
  readinessOf,
  witnessesOf,
  type Paintwork,
} from '../../core/courtyard/paintwork';
import {
  across,
  asLines,
  AXES,
  type Axis,
  type Line,
  type Stroke,
} from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { freshPaint } from '../../picture/courtyard/palette';
import {
  edgeOf,
  GUTTERS,
  isOnGrid,
  tileAt,
  type Frame,
  type YardView,
} from '../../picture/courtyard/view';
import { ErrorText } from '../controls/errors';
import { Mistake } from '../game/help';
import { useMessages } from '../language';
import { Board, MIN_TOUCHED_TILE } from './Board';
import { useCourtyard, type Courtyard, type useStrokeAnimation } from './hooks';
import type { BeginDrag } from './viewport';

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

const ARROWS = { row: ArrowRight, column: ArrowDown };

interface LineButtonsProps {
  frame: Frame;
  paintwork: Paintwork;
  brush: number;
  hint?: Line;
}

/** A button over the number of each line in sight. It shows an arrow if the line can be painted. */
function LineButtons({ frame, paintwork, brush, hint }: LineButtonsProps) {
  const words = useMessages().courtyard.play;
  const { tryLine } = useCourtyard();
  if (frame.tile < MIN_TOUCHED_TILE) return null;
  const paint = freshPaint(brush);
  const counts = readinessOf(paintwork, brush);

  const gutter = GUTTERS.play[0] * frame.scale;

  function button(axis: Axis, index: number) {
    const { from, to } = frame[axis];
    const middle = edgeOf(frame, axis, index + 0.5);
    if (middle < from || middle > to) return null;
    const [along, side] = [edgeOf(frame, axis, index), frame[across(axis)].from - gutter];
    const place =
      axis === 'row'
        ? { top: along, left: side, height: frame.tile, width: gutter }
        : { left: along, top: side, width: frame.tile, height: gutter };
    const line = { axis, index };
    const isDone = isPaintedIn(paintwork, { ...line, colour: brush });
    const legal = !isDone && counts[axis][index] >= 2;
    const hinted = hint?.axis === axis && hint.index === index;
    const Icon = ARROWS[axis];
    return (
      <button
        key={`${axis} ${index}`}
        type="button"
        className={`line-button of-${axis} ${hinted ? 'hinted' : ''}`}
        style={{ ...place, fontSize: gutter }}
        tabIndex={legal ? 0 : -1}
        aria-label={(legal ? words.paint : words.cannotPaint)(line)}
        onClick={() => tryLine(line)}
      >
        {legal && (
          <span style={{ background: paint.css, color: paint.ink }}>
            <Icon aria-hidden />
          </span>
        )}
      </button>
    );
  }

  return AXES.map((axis) => {
    const { first, end } = frame[axis];
    return range(end - first).map((offset) => button(axis, first + offset));
  });
}

type Picture = ReturnType<typeof useStrokeAnimation>;

/** What the board marks and the caption says about a refused stroke, a hint or a mistake. */
interface Remark {
  readonly marks: Partial<YardView>;
  readonly caption: ReactNode;
}

/** `backTo` is the stroke that lost ground, if the player may be told. */
export function useRemark(
  picture: Picture,
  hint: Stroke | undefined,
  backTo: number | null,
): Remark | null {
  const { yard, strokes } = picture;
  const words = useMessages().courtyard.play;
  const refused = useStore(useCourtyard().board.store, (state) => state.refused);
  return useMemo(() => {
    if (refused) {
      const ringed = witnessesOf(paintworkOf(yard, strokes), refused);
      const caption = <ErrorText>{words.illegal(refused, ringed.length)}</ErrorText>;
      return { marks: { faults: [asLines(refused)], ringed }, caption };
    }
    if (hint) return { marks: { next: hint }, caption: <b>{words.hint(hint)}</b> };
    if (backTo === null || backTo >= strokes.length) return null;
    const loss = lossOf(yard, strokes.slice(0, backTo), strokes[backTo]);
    return {
      marks: { faults: loss.faults },
      caption: <Mistake text={words.loss(loss)} backTo={backTo} />,
    };
  }, [words, yard, strokes, refused, hint, backTo]);
}

export function GameBoard({ picture, remark }: { picture: Picture; remark: Remark | null }) {
  const { yard, strokes, underRoller, solved, progress } = picture;
  const courtyard = useCourtyard();
  const { store, board, tryLine, takeColourOf } = courtyard;
  const brush = useStore(store, ({ options }) => options.brush);
  const hint = remark?.marks.next;
  const pointedOut = useMemo(() => hint && asLines(hint), [hint]);
  const marks = underRoller ? { next: underRoller } : remark?.marks;

  const cursor = () => board.store.getState().cursor;
  const paint = (axis: Axis) => () => tryLine({ axis, index: cursor()[axis] });
  const take = () => takeColourOf(cursor());

  return (
    <Board
      view={{ yard, strokes, featured: brush, ...marks }}
      gutters={GUTTERS.play}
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
