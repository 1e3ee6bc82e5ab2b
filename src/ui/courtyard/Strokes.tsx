import { isFinished, paintworkOf } from '../../core/courtyard/paintwork';
import type { Role } from '../../core/courtyard/plan';
import { courtyardDesk } from '../../store/courtyard/desk';
import { setMode } from '../../store/courtyard/playing';
import { timelineIn } from '../../store/workspace/state';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';
import { useSweeping } from './strokeAnimation';

/** The strokes as the picture has them: one that is still under the brush is not yet made. */
export function useShownStrokes() {
  const { start: yard, moves, cursor } = courtyardDesk.use(timelineIn);
  const sweeping = useSweeping();
  const strokes = moves.slice(0, sweeping ?? cursor);
  const underBrush = sweeping === null ? undefined : moves.at(sweeping);
  const solved = !underBrush && isFinished(paintworkOf(yard, strokes));
  return { yard, strokes, underBrush, solved };
}

/** The editor shows no strokes, so choosing one there goes to watch it. */
const leavingEditor = {
  ...courtyardDesk,
  seek(cursor: number): void {
    if (courtyardDesk.use.getState().mode === 'edit') setMode('watch');
    courtyardDesk.seek(cursor);
  },
};

export function Strokes({ roles }: { roles?: readonly Role[] }) {
  const words = useMessages().courtyard;
  const moves = courtyardDesk.use((state) => timelineIn(state).moves);
  function label(index: number) {
    const isHelper = roles?.[index] === 'helper';
    return {
      text: words.shortLine(moves[index]),
      name: `${index + 1}. ${words.stroke(moves[index])}${isHelper ? `, ${words.helper}` : ''}`,
      kind: isHelper ? 'helper' : '',
    };
  }
  return <MoveList desk={leavingEditor} title={words.strokesTitle} label={label} />;
}
