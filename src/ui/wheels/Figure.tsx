import type { ComponentProps, ReactNode } from 'react';
import { range } from '../../core/lists';
import { firstSlotOf, type Wheel } from '../../core/wheels/moves';
import { colourOf, GOAL, isTriangle, SHARED_SLOTS, WHEEL_SLOTS } from '../../core/wheels/position';
import type { Position } from '../../core/wheels/position';
import { useMessages } from '../language';
import {
  angleOf,
  arc,
  CENTRES,
  polar,
  RADIUS,
  SEPARATOR,
  SPACING,
  STEP,
  TRIANGLE,
} from '../../picture/wheels/geometry';
import { WHEELS } from './dragGeometry';

const MARGIN = 22;
const EXTENT = RADIUS + MARGIN;
const VIEW_BOX = [-EXTENT, -EXTENT, SPACING + 2 * EXTENT, 2 * EXTENT].join(' ');

const isShared = (slot: number) => SHARED_SLOTS.includes(slot % WHEEL_SLOTS);
const slotsOf = (wheel: Wheel) => range(WHEEL_SLOTS).map((slot) => firstSlotOf(wheel) + slot);
const paintOf = (piece: number) => `var(--piece-${colourOf(piece)})`;

export const centredOn = (wheel: Wheel) => `translate(${CENTRES[wheel].x} 0)`;

function RimMarks({ wheel, labels }: { wheel: Wheel; labels: boolean }) {
  const marked = slotsOf(wheel).filter((slot) => !isShared(slot) && GOAL[slot] !== 0);
  return marked.map((slot) => (
    <g key={slot}>
      {!isTriangle(slot) && (
        <path
          className="rim-mark"
          d={arc(RADIUS + 8.5, angleOf(slot) - 43, angleOf(slot) + 43)}
          stroke={paintOf(GOAL[slot])}
        />
      )}
      {labels && (
        <text className="rim-label" {...polar(RADIUS + 16.5, angleOf(slot))}>
          {GOAL[slot]}
        </text>
      )}
    </g>
  ));
}

function Frame({ labels }: { labels: boolean }) {
  const middle = GOAL[SHARED_SLOTS[0]];
  return (
    <g aria-hidden>
      {WHEELS.map((wheel) => (
        <g key={wheel} transform={centredOn(wheel)}>
          <circle className="plate" r={RADIUS + 3} />
          <RimMarks wheel={wheel} labels={labels} />
        </g>
      ))}
      {[-1, 1].map((side) => (
        <g key={side} transform={`translate(${SPACING / 2} ${side * 88})`}>
          <circle r={4.5} fill={paintOf(middle)} />
          {labels && (
            <text className="rim-label" y={side * 11}>
              {middle}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

interface PieceProps extends Omit<ComponentProps<'g'>, 'slot'> {
  slot: number;
  piece: number;
  label: ReactNode;
}

function Piece({ slot, piece, label, className = '', ...attributes }: PieceProps) {
  const shape = isTriangle(slot) ? TRIANGLE : SEPARATOR;
  const { x, y } = polar(shape.middle, angleOf(slot));
  return (
    <g className={`piece ${className}`} data-piece={piece} {...attributes}>
      <path d={shape.path} transform={`rotate(${angleOf(slot)})`} fill={paintOf(piece)} />
      <g transform={`translate(${x} ${y})`} aria-hidden>
        <circle className="badge" r={9.5} />
        <text>{label}</text>
      </g>
    </g>
  );
}

const Hub = () => (
  <g className="hub" aria-hidden>
    <circle r={30} />
    {range(6).map((spoke) => (
      <path key={spoke} d="M17 0H23" transform={`rotate(${spoke * STEP + STEP / 2})`} />
    ))}
    <circle r={7} />
  </g>
);

interface Props extends ComponentProps<'svg'> {
  position: Position;
  /** The wheel that has the shared pieces. The custom property `--angle` turns it. */
  turning: Wheel;
  labels: boolean;
  pieceProps?(slot: number): Partial<PieceProps>;
}

export function Figure({ position, turning, labels, pieceProps, children, ...svg }: Props) {
  const t = useMessages();
  const described = (slot: number) => ({
    role: 'img',
    'aria-label': t.input.piece(position[slot]),
  });
  return (
    <svg viewBox={VIEW_BOX} {...svg}>
      <Frame labels={labels} />
      {WHEELS.map((wheel) => (
        <g key={wheel} transform={centredOn(wheel)}>
          <g
            className={wheel === turning ? 'wheel turning' : 'wheel'}
            role="group"
            aria-label={t.wheels.names[wheel]}
          >
            <circle className="disc" r={RADIUS + 2} />
            <Hub />
            {slotsOf(wheel)
              .filter((slot) => wheel === turning || !isShared(slot))
              .map((slot) => (
                <Piece
                  key={slot}
                  slot={slot}
                  piece={position[slot]}
                  label={labels && position[slot]}
                  {...(pieceProps ?? described)(slot)}
                />
              ))}
          </g>
        </g>
      ))}
      {children}
    </svg>
  );
}

/** An arrow round the hub of the wheel that is to be turned. */
export function TurnArrow({ wheel, clockwise }: { wheel: Wheel; clockwise: boolean }) {
  return (
    <g transform={`${centredOn(wheel)} scale(${clockwise ? 1 : -1} 1)`} aria-hidden>
      <g className="turn-arrow">
        <circle r={31} />
        <path d={arc(17, 70, 322)} />
        <path d="M16 -20V-8H4" />
      </g>
    </g>
  );
}
