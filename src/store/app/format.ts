/** The stored format, with both puzzles in it. The page and the import's worker share it. */
import type * as v from 'valibot';
import { courtyardDefinition } from '../courtyard/definition';
import { SHARED_SETTINGS } from '../model/settings';
import { createFormat } from '../storage/format';
import { wheelsDefinition } from '../wheels/definition';
import { WHEELS_SETTINGS } from '../wheels/format';

export const SETTINGS = { ...SHARED_SETTINGS, ...WHEELS_SETTINGS };

export type Settings = {
  readonly [Name in keyof typeof SETTINGS]: v.InferOutput<(typeof SETTINGS)[Name]>;
};

export const FORMAT = createFormat([courtyardDefinition, wheelsDefinition], SETTINGS);
