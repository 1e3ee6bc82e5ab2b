/** Colours are written `#rrggbb`, which every program that opens an SVG understands. */

export const BLACK = '#000000';
export const WHITE = '#ffffff';

export interface Coat {
  readonly css: string;
  /** Black or white, whichever can be read on it. */
  readonly ink: string;
}

export const channelsOf = (css: string): number[] =>
  [1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16));

export const toHex = (channels: readonly number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return toHex(channelsOf(from).map((channel, at) => channel + share * (target[at] - channel)));
}

export function luminanceOf(css: string): number {
  const [red, green, blue] = channelsOf(css).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** At this luminance, black and white have the same contrast. */
const MIDDLE_LUMINANCE = 0.179;

export const coatOf = (css: string): Coat => ({
  css,
  ink: luminanceOf(css) > MIDDLE_LUMINANCE ? BLACK : WHITE,
});
