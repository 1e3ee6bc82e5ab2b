import { dequal } from 'dequal';
import type { MotionValue } from 'framer-motion';
import { memo, useMemo, useRef, type ComponentProps } from 'react';
import { WHEELS, type Wheel } from '../../core/wheels/moves';
import { DISTINCT_SLOTS } from '../../core/wheels/position';
import type { Theme } from '../../picture/colour';
import { fitting, squareAt, type Box } from '../../picture/scene';
import { gripShape, hubShapes, plateShapes } from '../../picture/wheels/body';
import { CENTRES, middleOf, RADIUS, type Point } from '../../picture/wheels/geometry';
import { hintShapes } from '../../picture/wheels/hints';
import {
  distinctSlot,
  labelShapes,
  pieceShapes,
  slotOutline,
  slotsOn,
} from '../../picture/wheels/pieces';
import { WHEELS_BOX } from '../../picture/wheels/scene';
import type { WheelsView } from '../../picture/wheels/view';
import { useMotionValueEffect } from '../animatedNumber';
import { useMessages } from '../language';
import { Shapes, Svg } from '../picture/Picture';

const WHEEL_BOX = squareAt(0, 0, RADIUS + 4);
const HUB = hubShapes();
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

interface WheelLayerProps {
  view: WheelsView;
  wheel: Wheel;
  angle?: MotionValue<number>;
  /** By slot. */
  names: readonly string[];
  onTap?: (slot: number) => void;
}

/** One wheel as a layer of its own, which the browser can turn without painting it again. */
function WheelLayer({ view, wheel, angle, names, onTap }: WheelLayerProps) {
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
      <g key={slot} data-piece={view.position[slot]} aria-label={names[own]} {...role}>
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
        <Shapes shapes={HUB} />
        {slots.map(piece)}
      </Svg>
      {view.labels && slots.map(label)}
    </div>
  );
}

/** Comparing costs less than rendering, and a turn's end changes only the hints. */
const MemoWheelLayer = memo(WheelLayer, (a, b) => a.angle === b.angle && dequal(a, b));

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
  const { turning = 'left', toy, goal, position, paints, labels, dimmed, picked, faulty } = view;
  const pieces = { toy, position, paints, labels, dimmed, picked, faulty, turning };
  const names = DISTINCT_SLOTS.map(pieceName);
  const plate = useMemo(
    () => plateShapes({ toy, goal, paints, labels }, theme),
    [toy, goal, paints, labels, theme],
  );
  const grip = held ? [gripShape(turning, theme)] : [];
  return (
    <div className={`wheels-figure ${held ? 'held' : ''} ${className}`} {...div}>
      <div className="wheels-layers">
        <Svg box={WHEELS_BOX} aria-hidden>
          <Shapes shapes={plate} />
        </Svg>
        {WHEELS.map((wheel) => (
          <MemoWheelLayer
            view={pieces}
            key={wheel}
            angle={wheel === turning ? angle : undefined}
            {...{ wheel, names, onTap }}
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
