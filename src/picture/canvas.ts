import { channelsOf } from './colour';
import { FONT, type Grid, type Scene, type Shape, type Style } from './scene';

type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

function paint(context: Context, outline: Path2D, { fill, stroke, pen = 1, dash }: Style): void {
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (!stroke) return;
  context.strokeStyle = stroke;
  context.lineWidth = pen;
  context.setLineDash([...(dash ?? [])]);
  context.stroke(outline);
}

/** Kept from one grid to the next, since making a canvas costs more than drawing a small grid. */
let cellCanvas: OffscreenCanvas | undefined;

function drawGrid(context: Context, { box, columns, cells, palette }: Grid): void {
  const image = new ImageData(columns, cells.length / columns);
  const pixels = new Uint32Array(image.data.buffer);
  const bytes = Uint8Array.from(palette.flatMap((css) => [...channelsOf(css), 255]));
  const pixelOf = new Uint32Array(bytes.buffer);
  for (let at = 0; at < cells.length; at++) pixels[at] = pixelOf[cells[at]];
  cellCanvas ??= new OffscreenCanvas(1, 1);
  [cellCanvas.width, cellCanvas.height] = [image.width, image.height];
  cellCanvas.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(cellCanvas, box.x, box.y, box.width, box.height);
}

function drawShapes(context: Context, shapes: readonly Shape[]): void {
  // Setting a canvas's font is slow, even to the one that it has.
  let font = '';
  for (const shape of shapes) {
    switch (shape.kind) {
      case 'path':
        paint(context, new Path2D(shape.d), shape);
        break;
      case 'rect': {
        const outline = new Path2D();
        outline.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius ?? 0);
        paint(context, outline, shape);
        break;
      }
      case 'text': {
        const wanted = `${shape.weight ?? 400} ${shape.size}px ${FONT}`;
        if (wanted !== font) context.font = font = wanted;
        context.fillStyle = shape.fill;
        context.textAlign = shape.align ?? 'center';
        context.fillText(shape.text, shape.x, shape.y);
        break;
      }
      case 'grid':
        drawGrid(context, shape);
        break;
      case 'group':
        context.save();
        context.translate(shape.x ?? 0, shape.y ?? 0);
        context.rotate(((shape.rotate ?? 0) * Math.PI) / 180);
        context.scale(shape.scale ?? 1, shape.scale ?? 1);
        drawShapes(context, shape.shapes);
        context.restore();
        break;
      case 'clip':
        context.save();
        context.beginPath();
        context.rect(shape.box.x, shape.box.y, shape.box.width, shape.box.height);
        context.clip();
        drawShapes(context, shape.shapes);
        context.restore();
        break;
    }
  }
}

/** With `scale` pixels for each of the scene's units. */
export function drawScene(context: Context, { box, shapes }: Scene, scale: number): void {
  context.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
  context.lineCap = context.lineJoin = 'round';
  drawShapes(context, shapes);
}

/** The scene on a new canvas. */
export function toCanvas(scene: Scene, scale: number): OffscreenCanvasRenderingContext2D {
  const { width, height } = scene.box;
  const pixels = (side: number) => Math.max(1, Math.ceil(side * scale));
  const context = new OffscreenCanvas(pixels(width), pixels(height)).getContext('2d');
  if (!context) throw new Error('There is no canvas to draw on');
  drawScene(context, scene, scale);
  return context;
}
