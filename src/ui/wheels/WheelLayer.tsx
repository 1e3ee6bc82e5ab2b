import type { MotionValue } from 'framer-motion';
import { useRef, type ComponentProps } from 'react';
import type { Wheel } from '../../core/wheels/moves';
import { squareAt, type Box } from '../../picture/scene';
import { hubShapes } from '../../picture/wheels/body';
import { CENTRES, middleOf, RADIUS, type Point } from '../../picture/wheels/geometry';
import { distinctSlot, labelShapes, pieceShapes } from '../../picture/wheels/pieces';
import { slotOutline, slotsOn } from '../../picture/wheels/pieces';
import { WHEELS_BOX } from '../../picture/wheels/scene';
import type { WheelsView } from '../../picture/wheels/view';
import { useMessages } from '../language';
import { Shapes, Svg } from '../picture/Shapes';
import { useMotionValueEffect } from '../picture/useMotionValueEffect';

const WHEEL_BOX = squareAt(0, 0, RADIUS + 4);
const LABEL_BOX = squareAt(0, 0, 14);

/** The style that puts a box, with its origin at that point, in its place within another. */
const placed = (box: Box, { x, y }: Point, within: Box) => ({
  left: `${(100 * (x + box.x - within.x)) / within.width}%`,
  top: `${(100 * (y + box.y - within.y)) / within.height}%`,
  width: `${(100 * box.width) / within.width}%`,
  height: `${(100 * box.height) / within.height}%`,
});

const asButton = (press: () => void, pressed: boolean): ComponentProps<'g'> => ({
  role: 'button',
  tabIndex: 0,
  'aria-pressed': pressed || undefined,
  onClick: press,
  onKeyDown(event) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  },
});

interface Props {
  view: WheelsView;
  wheel: Wheel;
  angle?: MotionValue<number>;
  pieceName: (slot: number) => string;
  onTap?: (slot: number) => void;
}

/** One wheel as a layer of its own, which the browser can turn without painting it again. */
export function WheelLayer({ view, wheel, angle, pieceName, onTap }: Props) {
  const t = useMessages();
  const layer = useRef<HTMLDivElement>(null);
  const slots = slotsOn(view, wheel);

  useMotionValueEffect(angle, (degrees) => {
    if (!layer.current) return;
    layer.current.style.transform = `rotate(${degrees}deg)`;
    for (const label of layer.current.querySelectorAll<HTMLElement>(':scope > .piece-label')) {
      label.style.transform = `rotate(${-degrees}deg)`;
    }
  });

  function piece(slot: number) {
    const own = distinctSlot(slot);
    const role = onTap ? asButton(() => onTap(own), view.picked === own) : { role: 'img' };
    return (
      <g key={slot} data-piece={view.position[slot]} aria-label={pieceName(own)} {...role}>
        <Shapes shapes={pieceShapes(view, slot)} />
        {onTap && (
          <g className="piece-focus">
            <Shapes shapes={slotOutline(slot, [7, 7])} />
          </g>
        )}
      </g>
    );
  }

  const label = (slot: number) => (
    <div key={slot} className="piece-label" style={placed(LABEL_BOX, middleOf(slot), WHEEL_BOX)}>
      <Svg box={LABEL_BOX} aria-hidden>
        <Shapes shapes={labelShapes(view, slot)} />
      </Svg>
    </div>
  );

  return (
    <div
      ref={layer}
      className="wheel-layer"
      role="group"
      aria-label={t.wheels.names[wheel]}
      style={placed(WHEEL_BOX, CENTRES[wheel], WHEELS_BOX)}
    >
      <Svg box={WHEEL_BOX} role="none">
        <Shapes shapes={hubShapes()} />
        {slots.map(piece)}
      </Svg>
      {view.labels && slots.map(label)}
    </div>
  );
}
