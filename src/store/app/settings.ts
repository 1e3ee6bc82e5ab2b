import { create } from 'zustand';
import type { Notation } from '../../core/wheels/notation';
import type { Language } from '../../messages/catalogue';

export const SPEEDS = [0.5, 1, 2, 4] as const;

export interface Settings {
  readonly theme: 'system' | 'light' | 'dark';
  readonly language: 'system' | Language;
  /** Numbers on the wheels' pieces, for those who cannot tell the colours apart. */
  readonly labels: boolean;
  readonly notation: Notation;
  readonly coach: boolean;
  readonly speed: number;
}

export const useSettings = create<Settings>(() => ({
  theme: 'system',
  language: 'system',
  labels: false,
  notation: 'digits',
  coach: true,
  speed: 1,
}));

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;
