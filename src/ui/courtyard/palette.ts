/** A paint for each of up to 2,000 colours, fresh and faded, and the canvas's own few inks. */
import { MAX_COLOURS } from '../../core/courtyard/yard';
import type { Theme } from '../theme';

type Rgb = readonly [red: number, green: number, blue: number];

export interface Paint {
  readonly css: string;
  /** Black or white, whichever can be read on it. */
  readonly ink: string;
  /** As one pixel of an `ImageData`. */
  readonly pixel: number;
}

// prettier-ignore
const CHOSEN: readonly Rgb[] = [
  [240, 92, 72], [38, 112, 226], [246, 190, 36], [36, 172, 108], [136, 78, 222],
  [20, 184, 204], [238, 104, 176], [146, 94, 52], [150, 198, 48], [92, 108, 132],
];

/** Stepping by this never repeats a hue, and keeps neighbouring numbers far apart. */
const GOLDEN_ANGLE = 137.508;

function generated(colour: number): Rgb {
  const hue = (colour * GOLDEN_ANGLE) % 360;
  const lightness = [0.44, 0.62, 0.53][colour % 3];
  const chroma = 0.74 * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const sector = (offset + hue / 30) % 12;
    return 255 * (lightness - chroma * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return [channel(0), channel(8), channel(4)];
}

function paintOf(rgb: Rgb): Paint {
  const [red, green, blue] = rgb.map(Math.round);
  const linear = (channel: number) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  return {
    css: `rgb(${red} ${green} ${blue})`,
    ink: luminance > 0.179 ? '#000' : '#fff',
    pixel: 0xff000000 | (blue << 16) | (green << 8) | red,
  };
}

function remembered(mix: (rgb: Rgb) => Rgb): (colour: number) => Paint {
  const paints = Array<Paint | undefined>(MAX_COLOURS + 1);
  return (colour) => (paints[colour] ??= paintOf(mix(CHOSEN.at(colour - 1) ?? generated(colour))));
}

export const freshPaint = remembered((rgb) => rgb);

const fadedInto = (ground: Rgb, kept: number) =>
  remembered((rgb) => {
    const mixed = (channel: number) => kept * rgb[channel] + (1 - kept) * ground[channel];
    return [mixed(0), mixed(1), mixed(2)];
  });

export const INKS = {
  light: {
    faded: fadedInto([250, 248, 244], 0.33),
    ground: '#ffffff',
    strong: '#1f2233',
    soft: '#5d6172',
    accent: '#4146d4',
    danger: '#b3261e',
  },
  dark: {
    faded: fadedInto([32, 34, 44], 0.3),
    ground: '#1d1f29',
    strong: '#f1f0ec',
    soft: '#a8abba',
    accent: '#a3a8ff',
    danger: '#ff9d94',
  },
} satisfies Record<Theme, unknown>;

export type Inks = (typeof INKS)[Theme];
