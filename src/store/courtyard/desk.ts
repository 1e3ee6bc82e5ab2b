import { draftOf, type Draft } from '../../core/courtyard/draft';
import { isFinished, paintworkOf } from '../../core/courtyard/paintwork';
import { sameStroke, type Stroke, type Yard } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { createDesk, type Papers } from '../desk';
import type { Words } from '../notices';
import { timelineOf } from '../timeline';
import { FIRST_YARD } from './examples';

/** The board's start is always the visible part of the draft. */
export type CourtyardPapers = Papers<Yard, Stroke, Draft>;

export const courtyardDesk = createDesk<Yard, Stroke, Draft>(
  {
    puzzle: 'courtyard',
    sameMove: sameStroke,
    isFinished: (yard, strokes) => isFinished(paintworkOf(yard, strokes)),
    // A whole plan takes about twelve seconds, until strokes come one to a frame.
    pace: ({ size }) => clamp(12_000 / size, 16, 1100),
  },
  { mode: 'watch', board: timelineOf(FIRST_YARD), game: null, draft: draftOf(FIRST_YARD) },
);

export const papersFor = (yard: Yard, strokes: readonly Stroke[] = []) => ({
  board: timelineOf(yard, strokes),
  draft: draftOf(yard),
});

export function openYard(yard: Yard, strokes: readonly Stroke[] = [], text?: Words): void {
  courtyardDesk.replace({ mode: 'watch', ...papersFor(yard, strokes) }, text);
}
