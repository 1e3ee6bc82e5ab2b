/** Each setting has a record of its own, so two tabs merge them one by one. */
import * as v from 'valibot';
import type { RecordMap, Records } from '../documents/recordStore';
import { PUZZLE_SETTINGS } from '../app/puzzles';

export const SPEEDS = [0.5, 1, 2, 4] as const;

/** Each with the value that it has until it is set. */
export const SETTING_SCHEMAS = {
  ...PUZZLE_SETTINGS,
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  language: v.optional(v.picklist(['system', 'en', 'ru']), 'system'),
  coach: v.optional(v.boolean(), true),
  /** Whether games are played by the taught method, and not for the fewest moves. */
  byMethod: v.optional(v.boolean(), false),
  speed: v.optional(v.picklist(SPEEDS), 1),
  openSections: v.optional(v.array(v.string()), []),
  /** The first visit on a later day is told that there is a new puzzle of the day. */
  lastVisit: v.optional(v.string(), ''),
};

export type Settings = {
  readonly [Name in keyof typeof SETTING_SCHEMAS]: v.InferOutput<(typeof SETTING_SCHEMAS)[Name]>;
};

export interface SettingRecord {
  readonly kind: 'setting';
  readonly id: string;
  readonly updated: number;
  readonly name: string;
  readonly value: unknown;
}

export const settingRecord = (name: string, value: unknown, updated: number): SettingRecord => ({
  kind: 'setting',
  id: `setting/${name}`,
  updated,
  name,
  value,
});

export function settingIn<Name extends keyof Settings>(records: RecordMap, name: Name) {
  const record = records.get(`setting/${name}`);
  const isSound = record?.kind === 'setting' && v.is(SETTING_SCHEMAS[name], record.value);
  const value = isSound ? record.value : undefined;
  return (value ?? SETTING_SCHEMAS[name].default) as Settings[Name];
}

export const createSettings = (records: Records) => ({
  get: <Name extends keyof Settings>(name: Name) => settingIn(records.store.getState(), name),
  set: <Name extends keyof Settings>(name: Name, value: Settings[Name]): void =>
    records.put(settingRecord(name, value, Date.now())),
});
