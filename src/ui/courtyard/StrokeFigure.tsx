import { EXAMPLES } from '../../store/courtyard/examples';
import type { Stroke } from '../../core/courtyard/yard';
import { Canvas } from './Canvas';
import { frameOf, WHOLE_YARD } from '../../picture/courtyard/viewport';

const SIDE = 160;
const YARD = EXAMPLES.contest;
const FRAME = frameOf(WHOLE_YARD, YARD.size, { row: SIDE, column: SIDE });

const STROKES: readonly Stroke[] = [
  { axis: 'row', index: 0, colour: 1 },
  { axis: 'column', index: 1, colour: 1 },
  { axis: 'row', index: 1, colour: 1 },
  { axis: 'row', index: 2, colour: 1 },
];

/** The contest's example after this many strokes, to illustrate the rules. */
export const StrokeFigure = ({ made }: { made: number }) => (
  <Canvas
    frame={FRAME}
    scene={{ yard: YARD, strokes: STROKES.slice(0, made), next: STROKES.at(made) }}
  />
);
