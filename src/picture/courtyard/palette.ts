/** A paint for each of up to 2,000 colours. */
import {
  BLACK,
  coatOf,
  INKS,
  luminanceOf,
  mix,
  toHex,
  WHITE,
  type Coat,
  type Theme,
} from '../colour';

// prettier-ignore
const CHOSEN = [
  '#f05c48', '#2670e2', '#f6be24', '#24ac6c', '#884ede',
  '#14b8cc', '#ee68b0', '#925e34', '#96c630', '#5c6c84',
];

/** Stepping by this never repeats a hue, and keeps neighbouring numbers far apart. */
const GOLDEN_ANGLE = 137.508;

function generated(colour: number): string {
  const hue = (colour * GOLDEN_ANGLE) % 360;
  const lightness = [0.42, 0.58, 0.5][colour % 3];
  const chroma = 0.64 * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const sector = (offset + hue / 30) % 12;
    return 255 * (lightness - chroma * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return toHex([channel(0), channel(8), channel(4)]);
}

function remembered<Value>(make: (colour: number) => Value): (colour: number) => Value {
  const known = new Map<number, Value>();
  return (colour) => {
    const value = known.get(colour) ?? make(colour);
    known.set(colour, value);
    return value;
  };
}

export const freshPaint: (colour: number) => Coat = remembered((colour) =>
  coatOf(CHOSEN[colour - 1] ?? generated(colour)),
);

/** The darker edge of a freshly painted tile. */
export const edgePaint = remembered((colour) => mix(freshPaint(colour).css, BLACK, 0.16));

const fadedOn = (theme: Theme) =>
  remembered((colour) => mix(INKS[theme].neutral, freshPaint(colour).css, 0.34));

/** Old paint on tiles that are too small to be told from fresh paint by their shape. */
export const FADED = { light: fadedOn('light'), dark: fadedOn('dark') };

/** The paint, made darker on a light page or lighter on a dark one if a speck would not show. */
export function boldPaint(colour: number, theme: Theme): string {
  const { css } = freshPaint(colour);
  const luminance = luminanceOf(css);
  if (theme === 'light') return mix(css, BLACK, Math.max(0, 1 - Math.sqrt(0.28 / luminance)));
  return luminance < 0.2 ? mix(css, WHITE, 0.25) : css;
}
