import { useRef } from 'react';
import { useStore } from 'zustand';
import { MOVES } from '../../core/wheels/moves';
import type { WheelsView } from '../../picture/wheels/view';
import { isGameOver } from '../../store/controller/state';
import { useSetting, useTheme } from '../appContext';
import { useKeys } from '../controls/useKeys';
import { WheelsFigure } from './WheelsFigure';
import type { TurnPicture } from './turnAnimation';
import { useWheelDrag } from './wheelDrag';
import { usePaints, usePieceName, useWheels } from './useWheels';

export type BoardHints = Pick<
  WheelsView,
  'arrow' | 'dimmed' | 'picked' | 'faulty' | 'place' | 'paths' | 'letters'
>;

interface Props extends BoardHints {
  picture: TurnPicture;
  isLocked?: boolean;
  /** Makes the pieces buttons, and the wheels stand still. */
  onTap?: (slot: number) => void;
}

/** The wheels as they are turned by hand, with whatever points the way on them. */
export function Board({ picture, isLocked, onTap, ...hints }: Props) {
  const { wheels, wheel, motion, animation } = picture;
  const { store, playback } = useWheels();
  const [paints, labels] = [usePaints(wheels.toy), useSetting('labels')];
  const nameOf = usePieceName(wheels.toy);
  const figure = useRef<HTMLDivElement>(null);
  const isStill = useStore(store, isGameOver) || isLocked || !!onTap;
  const drag = useWheelDrag(figure, picture, !isStill);
  useKeys(onTap ? {} : Object.fromEntries(MOVES.map((move) => [move, () => playback.move(move)])));

  return (
    <WheelsFigure
      ref={figure}
      className={isStill ? '' : 'draggable'}
      view={{ ...wheels, ...hints, paints, labels, turning: wheel }}
      theme={useTheme()}
      angle={animation.angle}
      held={motion === 'held'}
      pieceName={(slot) => nameOf(wheels.position[slot])}
      onTap={onTap}
      {...(!isStill && drag)}
    />
  );
}
