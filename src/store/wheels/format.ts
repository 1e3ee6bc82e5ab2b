import * as v from 'valibot';
import { MOVES } from '../../core/wheels/moves';
import { BLANK, LAST_PIECE, SLOTS } from '../../core/wheels/position';
import { TOYS, type Wheels } from '../../core/wheels/toys';
import { checked, timelineSchema, whole, type Schema } from '../model/schemaParts';
import { isComplete } from './editHistory';
import { WAYS } from './types';

const position = v.pipe(v.array(whole(BLANK, LAST_PIECE)), v.length(SLOTS));

const startAndDraft = (wheels: Schema<Wheels>) => ({
  start: checked(wheels, isComplete),
  draft: timelineSchema(wheels, wheels),
});

const move = v.picklist(MOVES);
const slot = whole(0, SLOTS - 1);

const guide = v.variant('kind', [
  v.object({ kind: v.literal('turn'), solution: v.array(move) }),
  v.object({ kind: v.literal('carry'), slot, home: slot }),
  v.object({ kind: v.literal('trick'), repeats: v.picklist([1, 2]) }),
  v.object({ kind: v.literal('method'), stages: whole(1) }),
]);

export const schemas = {
  ...startAndDraft(v.object({ toy: v.picklist(TOYS), position })),
  move,
  variant: v.picklist(WAYS),
  options: v.object({ list: v.nullable(v.string()), row: v.nullable(whole(0)) }),
  exercise: v.object({ start: position, goal: position, guide }),
};

/** Version 1 knew only the classic, and stored bare positions. */
export const version1 = {
  ...startAndDraft(
    v.pipe(
      position,
      v.transform((pieces): Wheels => ({ toy: 'classic', position: pieces })),
    ),
  ),
  list: { key: 'batch', options: (list: string) => ({ list, row: null }) },
};
