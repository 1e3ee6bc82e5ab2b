import type { Stroke } from '../../core/courtyard/yard';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';

export function StrokeList({ moves, marked }: { moves: readonly Stroke[]; marked: number }) {
  const words = useMessages().courtyard;
  const chip = (from: number) => ({
    from,
    text: words.line(moves[from]),
    name: `${from + 1}. ${words.stroke(moves[from])}`,
  });
  return <MoveList title={words.strokesTitle} count={moves.length} {...{ marked, chip }} />;
}
