/** A yard in a link, version 1: N, K, then the tiles and strokes as tightly packed bits. */
import { AXES, MAX_COLOURS, MAX_SIZE, type Stroke, type Yard } from './yard';

export interface LinkedYard {
  readonly yard: Yard;
  readonly strokes: readonly Stroke[];
}

/** Of the packed yard once deflated and in base 64. Mail and chat programs cut much longer links. */
export const MAX_LINK_LENGTH = 8000;

const HEADER_BITS = 16;

/** The bits that the numbers from 0 to `count` - 1 need. */
const bitsFor = (count: number): number => Math.max(1, 32 - Math.clz32(count - 1));

export function packYard({ yard, strokes }: LinkedYard): Uint8Array<ArrayBuffer> {
  const { size, colours, tiles } = yard;
  const [colourBits, indexBits] = [bitsFor(colours), bitsFor(size)];
  const bits =
    3 * HEADER_BITS + tiles.length * colourBits + strokes.length * (1 + indexBits + colourBits);
  const bytes = new Uint8Array(Math.ceil(bits / 8));
  let at = 0;
  function write(value: number, width: number): void {
    for (let bit = 0; bit < width; bit++, at++) bytes[at >> 3] |= ((value >> bit) & 1) << (at & 7);
  }
  for (const value of [size, colours, strokes.length]) write(value, HEADER_BITS);
  for (const tile of tiles) write(tile - 1, colourBits);
  for (const { axis, index, colour } of strokes) {
    write(AXES.indexOf(axis), 1);
    write(index, indexBits);
    write(colour - 1, colourBits);
  }
  return bytes;
}

/** Null if the bytes are not a whole yard. Whether the strokes are legal is not checked. */
export function unpackYard(bytes: Uint8Array): LinkedYard | null {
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
  const strokes = Array.from({ length }, () => ({
    axis: AXES[read(1)],
    index: read(bitsFor(size)),
    colour: readColour(),
  }));
  const isWhole = Math.ceil(at / 8) === bytes.length && tiles.every((tile) => tile <= colours);
  return isWhole ? { yard: { size, colours, tiles }, strokes } : null;
}
