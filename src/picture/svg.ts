/** Shapes as SVG elements, which the page hands to React and `toSvg` writes out as text. */
import {
  FONT,
  rounded,
  type Box,
  type Grid,
  type Placement,
  type Scene,
  type Shape,
  type Style,
} from './scene';

export interface SvgElement {
  readonly tag: string;
  /** Named as React names them: `strokeWidth`. */
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children?: string | readonly SvgElement[];
}

export const viewBoxOf = ({ x, y, width, height }: Box): string =>
  [x, y, width, height].map(rounded).join(' ');

/** What all the shapes of a picture inherit from its root. */
export const ROOT_STYLE = {
  fill: 'none',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  textAnchor: 'middle',
} as const;

const styleOf = ({ fill, stroke, pen, dash }: Style) => ({
  fill,
  stroke,
  strokeWidth: pen,
  strokeDasharray: dash?.join(' '),
});

function transformOf({ x = 0, y = 0, rotate, scale }: Placement): string {
  const moved = `translate(${rounded(x)} ${rounded(y)})`;
  return moved + (rotate ? ` rotate(${rounded(rotate)})` : '') + (scale ? ` scale(${scale})` : '');
}

/** A path for each colour, made of its runs along the rows. An image would need a `data:` address. */
function gridElement({ box, columns, cells, palette }: Grid): SvgElement {
  const paths = new Map<string, string>();
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const colour = palette[cells[start]];
    while (end % columns !== 0 && palette[cells[end]] === colour) end++;
    const run = `M${start % columns} ${Math.floor(start / columns)}.5h${end - start}`;
    paths.set(colour, (paths.get(colour) ?? '') + run);
  }
  return {
    tag: 'g',
    attributes: {
      transform: transformOf({ x: box.x, y: box.y, scale: box.width / columns }),
      strokeLinecap: 'butt',
      shapeRendering: 'crispEdges',
    },
    children: Array.from(paths, ([stroke, d]) => ({ tag: 'path', attributes: { d, stroke } })),
  };
}

export function elementOf(shape: Shape): SvgElement {
  switch (shape.kind) {
    case 'path':
      return { tag: 'path', attributes: { d: shape.d, ...styleOf(shape) } };
    case 'rect': {
      const { x, y, width, height, radius } = shape;
      return { tag: 'rect', attributes: { x, y, width, height, rx: radius, ...styleOf(shape) } };
    }
    case 'text': {
      const { x, y, fill, size, weight, align } = shape;
      const attributes = { x, y, fill, fontSize: size, fontWeight: weight, textAnchor: align };
      return { tag: 'text', attributes, children: shape.text };
    }
    case 'grid':
      return gridElement(shape);
    case 'group': {
      const attributes = { transform: transformOf(shape) };
      return { tag: 'g', attributes, children: shape.shapes.map(elementOf) };
    }
    case 'clip': {
      // An inner `svg` clips without the ids that a `clipPath` needs.
      const attributes = { ...shape.box, viewBox: viewBoxOf(shape.box) };
      return { tag: 'svg', attributes, children: shape.shapes.map(elementOf) };
    }
  }
}

/** XML cannot hold most control characters or half a surrogate pair, even as references. */
const escaped = (content: string): string =>
  content
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const attributeName = (name: string): string =>
  name === 'viewBox' ? name : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function markup({ tag, attributes, children }: SvgElement): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return '';
    return ` ${attributeName(name)}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  const opening = tag + written.join('');
  if (children === undefined) return `<${opening}/>`;
  const content = typeof children === 'string' ? escaped(children) : children.map(markup).join('');
  return `<${opening}>${content}</${tag}>`;
}

/** The scene as an SVG file that refers to nothing outside itself. */
export function toSvg({ box, shapes, title }: Scene): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: box.width,
    height: box.height,
    viewBox: viewBoxOf(box),
    fontFamily: FONT,
    ...ROOT_STYLE,
  };
  const titles = title ? [{ tag: 'title', attributes: {}, children: title }] : [];
  return `${markup({ tag: 'svg', attributes, children: [...titles, ...shapes.map(elementOf)] })}\n`;
}
