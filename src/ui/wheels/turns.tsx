import { RotateCcw, RotateCw } from 'lucide-react';
import { memo, useMemo } from 'react';
import { useStore } from 'zustand';
import { isClockwise, moveOf, WHEELS, type Move } from '../../core/wheels/moves';
import { nameOfTurn, WHEEL_LETTERS } from '../../core/wheels/notation';
import { endsAfter, type ShownTurn } from '../../store/wheels/shownTurns';
import { isGameOver } from '../../store/controller/state';
import { useSetting } from '../appContext';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';
import { useWheels } from './useWheels';

export function TurnButtons({ hint, isLocked }: { hint?: Move; isLocked?: boolean }) {
  const t = useMessages();
  const { store, playback } = useWheels();
  const isOver = useStore(store, isGameOver);
  return (
    <div className="turn-buttons">
      {WHEELS.map((wheel) => (
        <div key={wheel}>
          {[moveOf(wheel, false), moveOf(wheel, true)].map((move) => (
            <Button
              key={move}
              text="never"
              className={move === hint ? 'hinted' : ''}
              icon={isClockwise(move) ? RotateCw : RotateCcw}
              label={t.wheels.turn(move)}
              disabled={isOver || isLocked}
              aria-keyshortcuts={String(move)}
              onClick={() => playback.move(move)}
            >
              <b aria-hidden translate="no">
                {WHEEL_LETTERS[wheel]}
              </b>
              <kbd aria-hidden>{move}</kbd>
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** A chip for each whole turn. `shown` is the index of the move that the board shows. */
export const TurnList = memo(({ turns, shown }: { turns: readonly ShownTurn[]; shown: number }) => {
  const t = useMessages();
  const notation = useSetting('notation');
  const marked = turns.findIndex((turn) => endsAfter(turn, shown));

  const chips = useMemo(
    () =>
      turns.map((turn, index) => {
        const before = index > 0 && turns[index - 1];
        const beginsStage = before && (turn.piece !== before.piece || turn.isOwn !== before.isOwn);
        const part = turn.part ? ` (${t.wheels.method.parts[turn.part]})` : '';
        const words = `${t.solution.turn(turn)}${part}`;
        return {
          from: turn.from,
          text: nameOfTurn(turn, notation),
          name: `${index + 1}. ${turn.isOwn ? t.solution.own(words) : words}`,
          kind: `${turn.isOwn ? 'own' : (turn.part ?? '')} ${beginsStage ? 'begins-stage' : ''}`,
        };
      }),
    [turns, notation, t],
  );

  return (
    <MoveList
      title={t.wheels.movesTitle}
      count={turns.length}
      marked={marked < 0 ? turns.length : marked}
      chip={(index) => chips[index]}
      isNotation
    />
  );
});
