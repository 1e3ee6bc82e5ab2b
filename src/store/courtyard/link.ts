/** Version 1: the packed yard and strokes, deflated, in base 64. */
import { MAX_LINK_LENGTH, packYard, unpackYard } from '../../core/courtyard/link';
import { allLegal } from '../../core/courtyard/paintwork';
import { fromBase64, toBase64 } from '../model/base64';
import type { Definition } from '../model/definition';
import type { CourtyardTypes } from './types';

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

export const link: Definition<CourtyardTypes>['link'] = {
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
