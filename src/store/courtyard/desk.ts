import { draftOf, type Draft } from '../../core/courtyard/draft';
import { isFinished, paintworkOf } from '../../core/courtyard/paintwork';
import { sameStroke, type Stroke, type Yard } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { createDesk } from '../workspace/workspace';
import type { Message } from '../app/notices';
import { solver } from '../app/worker';
import { madeMoves, timelineOf, type Timeline } from '../workspace/timeline';
import { FIRST_YARD } from './examples';

/** The board's start is always the visible part of the draft. */
export const courtyardDesk = createDesk<Yard, Stroke, Draft>(
  {
    puzzle: 'courtyard',
    sameMove: sameStroke,
    isFinished: (yard, strokes) => isFinished(paintworkOf(yard, strokes)),
    hasEdits: ({ done }) => done.length > 0,
    // A whole plan takes about twelve seconds, until strokes come one to a frame.
    pace: ({ size }) => clamp(12_000 / size, 16, 1100),
  },
  { mode: 'watch', board: timelineOf(FIRST_YARD), game: null, draft: draftOf(FIRST_YARD) },
);

export const paintworkOn = (timeline: Timeline<Yard, Stroke>) =>
  paintworkOf(timeline.start, madeMoves(timeline));

export function papersFor(given: Yard, strokes: readonly Stroke[] = []) {
  // Yards are told apart by identity, and the same one opened again needs its plan again.
  const yard = { ...given };
  return { board: timelineOf(yard, strokes), draft: draftOf(yard) };
}

export function openYard(yard: Yard, strokes: readonly Stroke[] = [], text?: Message): void {
  // Whatever was asked for earlier must not arrive over this.
  for (const lane of ['read', 'deal-yard']) solver.cancel(lane);
  courtyardDesk.replace({ mode: 'watch', ...papersFor(yard, strokes) }, text);
}
