/** The paint itself: tile by tile where tiles are large, and as one bitmap where they are small. */
import { colourAt, isFresh, type Paintwork } from '../../core/courtyard/paintwork';
import { across, AXES, tileOn, type Line, type Stroke } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { freshPaint, type Inks } from './palette';
import type { Scene } from './scene';
import { edgeOf, type Frame } from '../../picture/courtyard/viewport';

export interface Easel {
  readonly context: CanvasRenderingContext2D;
  readonly frame: Frame;
  readonly inks: Inks;
  readonly font: string;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
}

const MIN_NUMBERED_TILE = 17;
const MIN_RULED_TILE = 6;

export type Box = [x: number, y: number, width: number, height: number];

/** The first `share` of a line. Its edges lie on device pixels, so neighbours leave no seam. */
export function boxOf({ frame, density }: Easel, { axis, index }: Line, share = 1): Box {
  const snap = (pixels: number) => Math.round(pixels * density) / density;
  const side = snap(edgeOf(frame, axis, index));
  const width = snap(edgeOf(frame, axis, index + 1)) - side;
  const start = snap(frame[across(axis)].origin);
  const length = snap(edgeOf(frame, across(axis), frame.size * share)) - start;
  return axis === 'row' ? [start, side, length, width] : [side, start, width, length];
}

type Look = 'fresh' | 'faded' | 'featured';

/** Setting a canvas's font is slow, even to the one that it has. */
let lastFont = '';

function drawTile(easel: Easel, row: number, column: number, colour: number, look: Look): void {
  const { context, frame, inks, font } = easel;
  const { tile } = frame;
  const paint = look === 'fresh' ? freshPaint(colour) : inks.faded(colour);
  const gap = Math.max(0.75, tile * (look === 'fresh' ? 0.025 : 0.05));
  const [x, y] = [edgeOf(frame, 'column', column), edgeOf(frame, 'row', row)];
  context.beginPath();
  context.roundRect(x + gap, y + gap, tile - 2 * gap, tile - 2 * gap, tile * 0.14);
  context.fillStyle = paint.css;
  context.fill();
  if (look === 'featured') {
    context.strokeStyle = freshPaint(colour).css;
    context.lineWidth = Math.max(1.5, tile * 0.05);
    context.stroke();
  }
  const digits = String(colour);
  const textSize = Math.min(34, tile * (digits.length > 2 ? 1.15 / digits.length : 0.44));
  if (textSize < 7) return;
  const wanted = `${look === 'faded' ? 450 : 700} ${Math.round(textSize)}px ${font}`;
  if (wanted !== lastFont) context.font = lastFont = wanted;
  context.fillStyle = look === 'fresh' ? paint.ink : inks[look === 'faded' ? 'soft' : 'strong'];
  context.fillText(digits, x + tile / 2, y + tile * 0.52);
}

function drawEachTile(easel: Easel, scene: Scene, paintwork: Paintwork): void {
  const { row: rows, column: columns } = easel.frame;
  lastFont = '';
  for (let row = rows.first; row < rows.end; row++) {
    for (let column = columns.first; column < columns.end; column++) {
      const colour = colourAt(paintwork, row, column);
      const old = colour === scene.featured ? 'featured' : 'faded';
      const fresh = scene.bright || isFresh(paintwork, row, column);
      drawTile(easel, row, column, colour, fresh ? 'fresh' : old);
    }
  }
}

let bitmap: { key: unknown[]; canvas: HTMLCanvasElement } | null = null;

/** The bare yard at one pixel a tile, kept for as long as it looks the same. */
function bitmapOf({ yard, bright, featured }: Scene, inks: Inks): HTMLCanvasElement {
  const key = [yard, bright, featured, inks];
  if (bitmap?.key.every((part, at) => part === key[at])) return bitmap.canvas;
  const pixelOf = Int32Array.from(range(yard.colours + 1), (colour) =>
    colour === 0 ? 0 : (bright || colour === featured ? freshPaint : inks.faded)(colour).pixel,
  );
  const { size, tiles } = yard;
  const image = new ImageData(size, size);
  const pixels = new Int32Array(image.data.buffer);
  for (let at = 0; at < tiles.length; at++) pixels[at] = pixelOf[tiles[at]];
  const canvas = bitmap?.canvas ?? document.createElement('canvas');
  if (canvas.width !== size || canvas.height !== size) canvas.width = canvas.height = size;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  bitmap = { key, canvas };
  return canvas;
}

function drawBand(easel: Easel, stroke: Stroke, share = 1): void {
  easel.context.fillStyle = freshPaint(stroke.colour).css;
  easel.context.fillRect(...boxOf(easel, stroke, share));
}

function drawBitmap(easel: Easel, scene: Scene): void {
  const { context, frame, inks } = easel;
  const [left, , width] = boxOf(easel, { axis: 'row', index: 0 });
  const [, top, , height] = boxOf(easel, { axis: 'column', index: 0 });
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmapOf(scene, inks), left, top, width, height);
  for (const stroke of scene.strokes) drawBand(easel, stroke);
  if (frame.tile < MIN_RULED_TILE) return;
  context.fillStyle = inks.ground;
  for (const axis of AXES) {
    for (let index = frame[axis].first + 1; index < frame[axis].end; index++) {
      const [x, y, across, down] = boxOf(easel, { axis, index });
      context.fillRect(x, y, axis === 'row' ? across : 0.5, axis === 'row' ? 0.5 : down);
    }
  }
}

export function drawTiles(easel: Easel, scene: Scene, paintwork: Paintwork): void {
  if (easel.frame.tile < MIN_NUMBERED_TILE) drawBitmap(easel, scene);
  else drawEachTile(easel, scene, paintwork);
}

/** The part of a stroke that the brush has covered so far. */
export function drawWetPaint(easel: Easel, stroke: Stroke, share: number): void {
  const { context, frame } = easel;
  if (frame.tile < MIN_NUMBERED_TILE) return drawBand(easel, stroke, share);
  const { first, end } = frame[across(stroke.axis)];
  context.save();
  context.beginPath();
  context.rect(...boxOf(easel, stroke, share));
  context.clip();
  lastFont = '';
  for (let step = first; step < end; step++) {
    const { row, column } = tileOn(stroke, step);
    drawTile(easel, row, column, stroke.colour, 'fresh');
  }
  context.restore();
}
