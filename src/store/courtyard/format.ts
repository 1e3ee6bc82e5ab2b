import * as v from 'valibot';
import type { Draft, Drawing, Edit } from '../../core/courtyard/draft';
import { AXES, MAX_COLOURS, MAX_SIZE } from '../../core/courtyard/yard';
import { checked, whole } from '../model/schemaParts';
import { TOOLS } from './types';

const colour = whole(1, MAX_COLOURS);
const shape = { size: whole(1, MAX_SIZE), colours: colour };

const yard = checked(
  v.object({ ...shape, tiles: v.instance(Uint16Array) }),
  ({ size, colours, tiles }) =>
    tiles.length === size * size && tiles.every((tile) => tile >= 1 && tile <= colours),
);

const fitsSheet = ({ sheet, size, colours }: Drawing): boolean =>
  size <= sheet.size && colours <= sheet.colours;

const drawing = checked<Drawing>(v.object({ ...shape, sheet: yard }), fitsSheet);

/** Whether each edit, undone or redone in turn, paints only colours that the sheet then has. */
function coloursFit({ sheet }: Draft, edits: readonly Edit[], side: 'before' | 'after'): boolean {
  let { colours } = sheet;
  return edits.toReversed().every((each) => {
    if (each.kind === 'replace') colours = each[side].sheet.colours;
    if (each.kind === 'reshape') colours = Math.max(colours, each[side].colours);
    if (each.kind !== 'paint') return true;
    return each.colour <= colours && each.before.every((tile) => tile >= 1 && tile <= colours);
  });
}

const edit = checked<Edit>(
  v.variant('kind', [
    v.object({
      kind: v.literal('paint'),
      colour,
      places: v.instance(Uint32Array),
      before: v.instance(Uint16Array),
    }),
    v.object({ kind: v.literal('reshape'), before: v.object(shape), after: v.object(shape) }),
    v.object({ kind: v.literal('replace'), before: drawing, after: drawing }),
  ]),
  (each) => each.kind !== 'paint' || each.before.length === each.places.length,
);

export const schemas = {
  start: yard,
  move: v.object({ axis: v.picklist(AXES), index: whole(0), colour }),
  draft: checked<Draft>(
    v.object({ ...shape, sheet: yard, done: v.array(edit), undone: v.array(edit) }),
    (draft) =>
      fitsSheet(draft) &&
      coloursFit(draft, draft.done, 'before') &&
      coloursFit(draft, draft.undone, 'after'),
  ),
  variant: v.nullable(colour),
  options: v.object({ brush: colour, tool: v.picklist(TOOLS) }),
  exercise: v.object({ yard, colour, strokes: v.nullable(whole(1)) }),
};
