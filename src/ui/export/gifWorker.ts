/** Draws and encodes one GIF. It answers each request with null, and the last with the file. */
import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';
import { toCanvas } from '../../picture/canvas';
import type { Scene } from '../../picture/scene';

export type GifRequest =
  | { kind: 'palette'; samples: Scene[] }
  | { kind: 'frame'; scene: Scene; duration: number }
  | { kind: 'finish' };

const WIDTH = 560;
const COLOURS = 127;
/** A frame is drawn over the one before it. */
const KEEP_FRAME = 1;

const encoder = GIFEncoder();
let palette: Palette = [];
let previous: Uint8Array | undefined;

function pixelsOf(scene: Scene): ImageData {
  const context = toCanvas(scene, WIDTH / scene.box.width);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function choosePalette(samples: Scene[]): void {
  const images = samples.map((scene) => pixelsOf(scene).data);
  const all = new Uint8ClampedArray(images.length * images[0].length);
  images.forEach((image, at) => all.set(image, at * image.length));
  palette = quantize(all, COLOURS);
}

/**
 * The library maps all colours that agree in their top five bits as it mapped the first of them
 * in the frame. Unless they are made equal, flat areas flicker from one frame to the next.
 */
function roundChannels(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at++) data[at] = (data[at] & 0xf8) | (data[at] >> 5);
}

/** Pixels that have not changed are left transparent, which makes the file several times smaller. */
function addFrame(scene: Scene, delay: number): void {
  const { data, width, height } = pixelsOf(scene);
  roundChannels(data);
  const indices = applyPalette(data, palette);
  const transparentIndex = palette.length;
  const changed = indices.slice();
  for (let at = 0; previous && at < changed.length; at++) {
    if (changed[at] === previous[at]) changed[at] = transparentIndex;
  }
  encoder.writeFrame(changed, width, height, {
    palette: previous ? undefined : [...palette, [255, 255, 255]],
    delay,
    transparent: previous !== undefined,
    transparentIndex,
    dispose: KEEP_FRAME,
  });
  previous = indices;
}

addEventListener('message', ({ data: request }: MessageEvent<GifRequest>) => {
  if (request.kind === 'palette') choosePalette(request.samples);
  if (request.kind === 'frame') addFrame(request.scene, request.duration);
  if (request.kind === 'finish') encoder.finish();
  postMessage(request.kind === 'finish' ? encoder.bytes() : null);
});
