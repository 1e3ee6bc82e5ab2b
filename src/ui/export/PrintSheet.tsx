import { useMemo } from 'react';
import { createPortal } from 'react-dom';
import type { Illustration } from '../../picture/illustration';
import { Shapes, Svg } from '../picture/Shapes';
import './print.css';

/** The storyboard, hidden on the screen. In print it takes the place of the whole page. */
export function PrintSheet({ illustration }: { illustration: Illustration }) {
  const { box, shapes, title } = useMemo(() => illustration.storyboard(), [illustration]);
  return createPortal(
    <div className="print-sheet">
      <Svg box={box} preserveAspectRatio="xMidYMin" role="img" aria-label={title}>
        <Shapes shapes={shapes} />
      </Svg>
    </div>,
    document.body,
  );
}
