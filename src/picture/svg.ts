import { FONT, rounded, type Scene } from './scene';
import { elementOf, ROOT_STYLE, viewBoxOf, type SvgElement } from './svgElements';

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
