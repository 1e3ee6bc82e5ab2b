/** A picture as plain data. `svg.ts` and `canvas.ts` draw it. Later shapes cover earlier ones. */

export const FONT = 'Inter, system-ui, Arial, sans-serif';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Lines have round ends and corners. */
export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  readonly pen?: number;
  readonly dash?: readonly number[];
}

export interface Path extends Style {
  readonly kind: 'path';
  /** In SVG's notation. */
  readonly d: string;
}

export interface Rect extends Box, Style {
  readonly kind: 'rect';
  readonly radius?: number;
}

export interface Font {
  readonly size: number;
  readonly fill: string;
  readonly weight?: number;
  /** Centred, unless it is to start or end at `x`. */
  readonly align?: 'start' | 'end';
}

export interface Text extends Font {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
}

/** Small square cells, row by row, each an index into the palette. */
export interface Grid {
  readonly kind: 'grid';
  readonly box: Box;
  readonly columns: number;
  readonly cells: Uint16Array;
  readonly palette: readonly string[];
}

/** Shapes are scaled, then rotated clockwise by degrees, then moved. */
export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly rotate?: number;
  readonly scale?: number;
}

export interface Group extends Placement {
  readonly kind: 'group';
  readonly shapes: readonly Shape[];
}

export interface Clip {
  readonly kind: 'clip';
  readonly box: Box;
  readonly shapes: readonly Shape[];
}

export type Shape = Path | Rect | Text | Grid | Group | Clip;

export interface Scene {
  /** The part of the plane that is shown. */
  readonly box: Box;
  readonly shapes: readonly Shape[];
  /** Names a file for those who cannot see it. */
  readonly title?: string;
}

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export const path = (d: string, style: Style): Path => ({ kind: 'path', d, ...style });

export const rect = (box: Box, style: Style, radius?: number): Rect => ({
  kind: 'rect',
  ...box,
  ...style,
  radius,
});

export const squareAt = (x: number, y: number, half: number): Box => ({
  x: x - half,
  y: y - half,
  width: 2 * half,
  height: 2 * half,
});

export const circle = (x: number, y: number, radius: number, style: Style): Rect =>
  rect(squareAt(x, y, radius), style, radius);

/** `y` is the middle of a digit's height. Editors disagree about SVG's own way to centre text. */
export const text = (content: string | number, x: number, y: number, font: Font): Text => ({
  kind: 'text',
  text: String(content),
  x,
  y: y + 0.36 * font.size,
  ...font,
});

export const group = (placement: Placement, shapes: readonly Shape[]): Group => ({
  kind: 'group',
  ...placement,
  shapes,
});

export const clip = (box: Box, shapes: readonly Shape[]): Clip => ({ kind: 'clip', box, shapes });

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The placement that makes one box as large as it can be in the middle of another. */
export function fitting(inner: Box, outer: Box): Required<Omit<Placement, 'rotate'>> {
  const scale = Math.min(outer.width / inner.width, outer.height / inner.height);
  return {
    x: outer.x + outer.width / 2 - (inner.x + inner.width / 2) * scale,
    y: outer.y + outer.height / 2 - (inner.y + inner.height / 2) * scale,
    scale,
  };
}

export const fitted = (scene: Scene, box: Box): Group =>
  group(fitting(scene.box, box), scene.shapes);
