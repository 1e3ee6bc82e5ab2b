/** Version 1: N, K, then the tiles and strokes as tightly packed bits, deflated, in base 64. */
import { allLegal } from '../../core/courtyard/paintwork';
import { AXES, MAX_COLOURS, MAX_SIZE, type Stroke, type Yard } from '../../core/courtyard/yard';
import { fromBase64, toBase64 } from '../base64';
import { cursorParameter, linkedCursor, type LinkFault } from '../routing/link';
import type { Timeline } from '../workspace/timeline';

type Linked = Timeline<Yard, Stroke>;

/** Mail and chat programs cut or refuse links much longer than this. */
const MAX_LENGTH = 8000;

const HEADER_BITS = 16;

/** The bits that the numbers from 0 to `count` - 1 need. */
const bitsFor = (count: number): number => Math.max(1, 32 - Math.clz32(count - 1));

function pack({ start: { size, colours, tiles }, moves }: Linked): Uint8Array<ArrayBuffer> {
  const [colourBits, indexBits] = [bitsFor(colours), bitsFor(size)];
  const bits =
    3 * HEADER_BITS + tiles.length * colourBits + moves.length * (1 + indexBits + colourBits);
  const bytes = new Uint8Array(Math.ceil(bits / 8));
  let at = 0;
  function write(value: number, width: number): void {
    for (let bit = 0; bit < width; bit++, at++) bytes[at >> 3] |= ((value >> bit) & 1) << (at & 7);
  }
  for (const value of [size, colours, moves.length]) write(value, HEADER_BITS);
  for (const tile of tiles) write(tile - 1, colourBits);
  for (const { axis, index, colour } of moves) {
    write(AXES.indexOf(axis), 1);
    write(index, indexBits);
    write(colour - 1, colourBits);
  }
  return bytes;
}

function unpack(bytes: Uint8Array): Omit<Linked, 'cursor'> | null {
  let at = 0;
  function read(width: number): number {
    let value = 0;
    for (let bit = 0; bit < width; bit++, at++) value |= ((bytes[at >> 3] >> (at & 7)) & 1) << bit;
    return value;
  }
  const [size, colours, length] = [read(HEADER_BITS), read(HEADER_BITS), read(HEADER_BITS)];
  if (size < 1 || size > MAX_SIZE || colours < 1 || colours > MAX_COLOURS) return null;
  const readColour = () => 1 + read(bitsFor(colours));
  const tiles = new Uint16Array(size * size).map(readColour);
  const moves = Array.from({ length }, () => ({
    axis: AXES[read(1)],
    index: read(bitsFor(size)),
    colour: readColour(),
  }));
  const isWhole = Math.ceil(at / 8) === bytes.length && tiles.every((tile) => tile <= colours);
  return isWhole ? { start: { size, colours, tiles }, moves } : null;
}

async function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream) {
  const output = new Blob([bytes]).stream().pipeThrough<Uint8Array>(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

/** Null if the link would be too long to send. */
export async function courtyardQuery(timeline: Linked): Promise<string | null> {
  const packed = await through(pack(timeline), new CompressionStream('deflate'));
  if ((packed.length * 4) / 3 > MAX_LENGTH) return null;
  return `v=1&yard=${toBase64(packed)}${cursorParameter(timeline.cursor)}`;
}

async function inflate(text: string): Promise<Uint8Array | null> {
  if (text.length > MAX_LENGTH) return null;
  try {
    // The format's checksum is what catches a link that was cut or mistyped.
    return await through(fromBase64(text), new DecompressionStream('deflate'));
  } catch {
    return null;
  }
}

export async function readCourtyardQuery(query: URLSearchParams): Promise<Linked | LinkFault> {
  if (Number(query.get('v')) > 1) return 'version';
  const bytes = await inflate(query.get('yard') ?? '');
  const linked = bytes && unpack(bytes);
  if (!linked) return 'yard';
  if (!allLegal(linked.start, linked.moves)) return 'moves';
  return { ...linked, cursor: linkedCursor(query, linked.moves) };
}
