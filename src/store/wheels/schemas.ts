import * as v from 'valibot';
import { MOVES } from '../../core/wheels/moves';
import { BLANK, LAST_PIECE, SLOTS } from '../../core/wheels/position';
import { TOYS, type Wheels } from '../../core/wheels/toys';
import { checked, timelineSchema, whole, type Schema } from '../documents/schemaParts';
import { isComplete } from './entries';
import { WAYS } from './types';

const position = v.pipe(v.array(whole(BLANK, LAST_PIECE)), v.length(SLOTS));

const startAndDraft = (wheels: Schema<Wheels>) => ({
  start: checked(wheels, isComplete),
  draft: timelineSchema(wheels, wheels),
});

export const schemas = {
  ...startAndDraft(v.object({ toy: v.picklist(TOYS), position })),
  move: v.picklist(MOVES),
  variant: v.picklist(WAYS),
  options: v.object({ list: v.nullable(v.string()), row: v.nullable(whole(0)) }),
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
