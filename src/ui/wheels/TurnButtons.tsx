import { RotateCcw, RotateCw } from 'lucide-react';
import { useStore } from 'zustand';
import { isClockwise, moveOf, WHEELS, type Move } from '../../core/wheels/moves';
import { isGameOver } from '../../store/workspace/state';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { useWheels } from './useWheels';

export function TurnButtons({ hint }: { hint?: Move }) {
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
              disabled={isOver}
              aria-keyshortcuts={String(move)}
              onClick={() => playback.move(move)}
            >
              <b aria-hidden>{t.wheels.letters[wheel]}</b>
              <kbd aria-hidden>{move}</kbd>
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}
