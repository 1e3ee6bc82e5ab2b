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
