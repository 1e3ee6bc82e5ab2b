import { RotateCcw, RotateCw } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { isClockwise, moveOf, MOVES, wheelOf, type Move } from '../../core/wheels/moves';
import { nameOf } from '../../core/wheels/notation';
import { isGameOver, timelineIn } from '../../store/workspace/state';
import { useSettings } from '../../store/app/settings';
import { wheelsDesk } from '../../store/wheels/desk';
import { Button } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import { MoveList } from '../playback/MoveList';
import { centredOn, Figure, TurnArrow } from './Figure';
import { RADIUS } from '../../picture/wheels/geometry';
import { WHEELS } from './dragGeometry';
import { angle, release, usePicture } from './turnAnimation';
import { useWheelDrag } from './useWheelDrag';

const TURN_KEYS = Object.fromEntries(
  MOVES.map((move) => [`Digit${move}`, () => wheelsDesk.move(move)]),
);

function Wheels({ hint }: { hint?: Move }) {
  const { position, wheel, motion } = usePicture();
  const labels = useSettings((settings) => settings.labels);
  const svg = useRef<SVGSVGElement>(null);
  const drag = useWheelDrag(svg);
  const isOver = wheelsDesk.use(isGameOver);

  useLayoutEffect(() => {
    // Past React, so that a frame of a turn costs no rendering.
    const turn = (degrees: number) => svg.current?.style.setProperty('--angle', `${degrees}deg`);
    turn(angle.get());
    const stop = angle.on('change', turn);
    return () => {
      stop();
      release(0);
    };
  }, []);

  return (
    <Figure
      ref={svg}
      className={`figure-of-wheels ${isOver ? '' : 'draggable'} ${motion}`}
      position={position}
      turning={wheel}
      labels={labels}
      {...(!isOver && drag)}
    >
      {motion === 'held' && <circle className="grip" r={RADIUS + 2} transform={centredOn(wheel)} />}
      {hint && <TurnArrow wheel={wheelOf(hint)} clockwise={isClockwise(hint)} />}
    </Figure>
  );
}

function TurnButtons({ hint }: { hint?: Move }) {
  const t = useMessages();
  const notation = useSettings((settings) => settings.notation);
  const isOver = wheelsDesk.use(isGameOver);
  useKeys(TURN_KEYS);
  return (
    <div className="turn-buttons">
      {WHEELS.map((wheel) => (
        <div key={wheel}>
          {[moveOf(wheel, false), moveOf(wheel, true)].map((move) => (
            <Button
              key={move}
              text="never"
              look={move === hint ? 'primary' : 'plain'}
              icon={isClockwise(move) ? RotateCw : RotateCcw}
              label={t.wheels.turn(move)}
              disabled={isOver}
              aria-keyshortcuts={String(move)}
              onClick={() => wheelsDesk.move(move)}
            >
              <b aria-hidden>{nameOf(move, notation)}</b>
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The wheels as they are turned by hand, with a hint on them if one is given. */
export function Board({ hint }: { hint?: Move }) {
  const t = useMessages();
  const { cursor, moves } = wheelsDesk.use(timelineIn);
  return (
    <div className="board">
      <Wheels hint={hint} />
      <TurnButtons hint={hint} />
      <p className="unseen" aria-live="polite">
        {cursor > 0 && t.wheels.move(cursor, moves[cursor - 1])}
      </p>
    </div>
  );
}

export function Turns() {
  const t = useMessages();
  const { moves } = wheelsDesk.use(timelineIn);
  const notation = useSettings((settings) => settings.notation);
  return (
    <MoveList
      desk={wheelsDesk}
      title={t.wheels.movesTitle}
      label={(index) => ({
        text: nameOf(moves[index], notation),
        name: t.wheels.move(index + 1, moves[index]),
        kind: '',
      })}
    />
  );
}
