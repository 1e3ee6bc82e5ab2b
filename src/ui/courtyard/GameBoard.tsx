import { useMemo } from 'react';
import { useStore } from 'zustand';
import { paintworkOf } from '../../core/courtyard/paintwork';
import type { Axis, Stroke } from '../../core/courtyard/yard';
import { GUTTER } from '../../picture/courtyard/viewport';
import { Board } from './Board';
import { playingDrag } from './drags';
import { LineButtons } from './LineButtons';
import type { useStrokeAnimation } from './strokeAnimation';
import { useCourtyard } from './useCourtyard';
import type { Gutters } from './useViewport';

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
