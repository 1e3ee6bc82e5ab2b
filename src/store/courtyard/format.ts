/** A yard as it is stored, and as a link holds it. */
import * as v from 'valibot';
import type { Draft, Drawing, Edit } from '../../core/courtyard/draft';
import { MAX_LINK_LENGTH, packYard, unpackYard } from '../../core/courtyard/link';
import { allLegal } from '../../core/courtyard/paintwork';
import { AXES, MAX_COLOURS, MAX_SIZE, type Stroke, type Yard } from '../../core/courtyard/yard';
import { fromBase64, toBase64 } from '../model/base64';
import type { Links } from '../model/definition';
import { checked, whole } from '../model/schemaParts';

export const TOOLS = ['tile', 'row', 'column', 'pan'] as const;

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

/** The format counts strokes in 16 bits. */
const MAX_STROKES = 0xffff;

async function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream) {
  const output = new Blob([bytes]).stream().pipeThrough<Uint8Array>(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

async function inflate(text: string): Promise<Uint8Array | null> {
  if (text.length > MAX_LINK_LENGTH) return null;
  try {
    // The format's checksum is what catches a link that was cut or mistyped.
    return await through(fromBase64(text), new DecompressionStream('deflate'));
  } catch {
    return null;
  }
}

/** Version 1: the packed yard and strokes, deflated, in base 64. */
export const link: Links<Yard, Stroke, number | null> = {
  async write({ start: yard, moves: strokes }) {
    if (strokes.length > MAX_STROKES) return null;
    const packed = await through(packYard({ yard, strokes }), new CompressionStream('deflate'));
    return (packed.length * 4) / 3 > MAX_LINK_LENGTH ? null : `v=1&yard=${toBase64(packed)}`;
  },

  async read(query) {
    if (Number(query.get('v')) > 1) return 'version';
    const bytes = await inflate(query.get('yard') ?? '');
    const linked = bytes && unpackYard(bytes);
    if (!linked) return 'yard';
    const { yard, strokes } = linked;
    return allLegal(yard, strokes) ? { start: yard, moves: strokes } : 'moves';
  },
};
