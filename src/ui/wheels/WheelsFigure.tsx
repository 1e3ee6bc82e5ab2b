import type { MotionValue } from 'framer-motion';
import type { ComponentProps } from 'react';
import { WHEELS } from '../../core/wheels/moves';
import { fitting } from '../../picture/scene';
import type { Theme } from '../../picture/theme';
import { gripShape, plateShapes } from '../../picture/wheels/body';
import type { Point } from '../../picture/wheels/geometry';
import { hintShapes } from '../../picture/wheels/hints';
import { WHEELS_BOX } from '../../picture/wheels/scene';
import type { WheelsView } from '../../picture/wheels/view';
import { Shapes, Svg } from '../picture/Shapes';
import { WheelLayer } from './WheelLayer';
import '../picture/picture.css';

interface Props extends ComponentProps<'div'> {
  view: WheelsView;
  theme: Theme;
  /** Turns the wheel `view.turning` clockwise, in degrees. */
  angle?: MotionValue<number>;
  /** Whether a hand has hold of that wheel. */
  held?: boolean;
  pieceName: (slot: number) => string;
  /** Makes the pieces buttons. */
  onTap?: (slot: number) => void;
}

/** Where a pointer is, in the coordinates of the wheels' geometry. */
export function pointIn(figure: HTMLElement, pointer: { clientX: number; clientY: number }): Point {
  const { left, top, width, height } = figure.getBoundingClientRect();
  const { x, y, scale } = fitting(WHEELS_BOX, { x: left, y: top, width, height });
  return { x: (pointer.clientX - x) / scale, y: (pointer.clientY - y) / scale };
}

export function WheelsFigure(props: Props) {
  const { view, theme, angle, held, pieceName, onTap, className = '', children, ...div } = props;
  const { turning = 'left' } = view;
  const grip = held ? [gripShape(turning, theme)] : [];
  return (
    <div className={`wheels-figure ${held ? 'held' : ''} ${className}`} {...div}>
      <div className="wheels-layers">
        <Svg box={WHEELS_BOX} aria-hidden>
          <Shapes shapes={plateShapes(view, theme)} />
        </Svg>
        {WHEELS.map((wheel) => (
          <WheelLayer
            key={wheel}
            angle={wheel === turning ? angle : undefined}
            {...{ view, wheel, pieceName, onTap }}
          />
        ))}
        <Svg box={WHEELS_BOX} className="wheels-hints" aria-hidden>
          <Shapes shapes={[...grip, ...hintShapes(view)]} />
        </Svg>
      </div>
      {children}
    </div>
  );
}
