import * as v from 'valibot';
import { PAINTS, TOYS } from '../../core/wheels/toys';

export const wheelsSettings = {
  /** Numbers on the pieces, in place of their marks. */
  labels: v.optional(v.boolean(), false),
  notation: v.optional(v.picklist(['digits', 'letters']), 'letters'),
  paints: v.optional(
    v.record(v.picklist(TOYS), v.pipe(v.array(v.picklist(PAINTS)), v.length(6))),
    {},
  ),
};
