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

export type Theme = 'light' | 'dark';

/** The page's own colours, repeated here because style sheets reach neither a canvas nor a file. */
export const INKS = {
  light: {
    ground: '#ffffff',
    neutral: '#f0eee9',
    line: '#c9c5bb',
    strong: '#1f2233',
    soft: '#5d6172',
    accent: '#4146d4',
    danger: '#b3261e',
  },
  dark: {
    ground: '#1d1f29',
    neutral: '#292c39',
    line: '#4d5163',
    strong: '#f1f0ec',
    soft: '#a8abba',
    accent: '#a3a8ff',
    danger: '#ff9d94',
  },
} satisfies Record<Theme, unknown>;

export type Inks = (typeof INKS)[Theme];
