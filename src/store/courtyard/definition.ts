import { draftOf, redone, replaced, undone, visibleYard } from '../../core/courtyard/draft';
import { allLegal, isFinished, paintworkOf } from '../../core/courtyard/paintwork';
import type { Yard } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import type { Definition } from '../model/definition';
import { madeMoves } from '../model/timeline';
import { course } from './course';
import { FIRST_YARD } from './examples';
import { levels } from './levels';
import { link } from './link';
import { schemas } from './format';
import type { CourtyardTypes } from './types';

const keys = new WeakMap<Uint16Array, string>();

/** The size and an FNV-1a hash of the tiles. It is asked for at every step of playback. */
function keyOf({ size, tiles }: Yard): string {
  const hash = () => tiles.reduce((sum, tile) => Math.imul(sum ^ tile, 0x01000193), 0x811c9dc5);
  const key = keys.get(tiles) ?? `${size}-${hash() >>> 0}`;
  keys.set(tiles, key);
  return key;
}

export const courtyardDefinition: Definition<CourtyardTypes> = {
  name: 'courtyard',
  firstStart: FIRST_YARD,
  firstVariant: null,
  firstOptions: { brush: 1, tool: 'tile' },

  keyOf,
  areLegal: allLegal,
  isFinished: (yard, strokes) => isFinished(paintworkOf(yard, strokes)),
  // A whole plan takes about twelve seconds, until strokes come one to a frame.
  pace: ({ size }) => clamp(12_000 / size, 16, 1100),

  solve: (ask, { start: yard, moves }, colour, done) =>
    ask('solveYard', { yard, colour: colour ?? moves.at(-1)?.colour ?? null }, done),
  advise: (ask, timeline, done) =>
    ask('adviseYard', { yard: timeline.start, made: madeMoves(timeline) }, done),

  drafts: {
    of: draftOf,
    startOf: visibleYard,
    isComplete: () => true,
    withStart: replaced,
    stepped: (draft, direction) => (direction > 0 ? redone(draft) : undone(draft)),
    canStep: (draft, direction) => (direction > 0 ? draft.undone : draft.done).length > 0,
  },

  text: { startIn: ({ yard }) => yard },
  levels,
  course,
  link,
  schemas,
  version1: schemas,
};
