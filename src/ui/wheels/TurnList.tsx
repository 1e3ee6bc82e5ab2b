import { nameOfTurn } from '../../core/wheels/notation';
import { endsAfter, type ShownTurn } from '../../store/wheels/shownTurns';
import { useSetting } from '../appContext';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';

/** A chip for each whole turn. `shown` is the index of the move that the board shows. */
export function TurnList({ turns, shown }: { turns: readonly ShownTurn[]; shown: number }) {
  const t = useMessages();
  const notation = useSetting('notation');
  const marked = turns.findIndex((turn) => endsAfter(turn, shown));

  function chip(index: number) {
    const turn = turns[index];
    const beginsStage = index > 0 && turn.piece !== turns[index - 1].piece;
    const part = turn.part ? ` (${t.wheels.method.parts[turn.part]})` : '';
    return {
      from: turn.from,
      text: nameOfTurn(turn, notation),
      name: `${index + 1}. ${t.solution.turn(turn)}${part}`,
      kind: `${turn.part ?? ''} ${beginsStage ? 'begins-stage' : ''}`,
    };
  }

  return (
    <MoveList
      title={t.wheels.movesTitle}
      count={turns.length}
      marked={marked < 0 ? turns.length : marked}
      chip={chip}
    />
  );
}
