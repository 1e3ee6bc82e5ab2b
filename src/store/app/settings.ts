/** Each setting has a record of its own, so two tabs merge them one by one. */
import * as v from 'valibot';
import { PAINTS } from '../../core/wheels/paints';
import { TOYS } from '../../core/wheels/toys';
import type { RecordMap, Records } from '../documents/records';

export const SPEEDS = [0.5, 1, 2, 4] as const;

export const SETTING_SCHEMAS = {
  theme: v.picklist(['system', 'light', 'dark']),
  language: v.picklist(['system', 'en', 'ru']),
  /** Numbers on the wheels' pieces, in place of their marks. */
  labels: v.boolean(),
  notation: v.picklist(['digits', 'letters']),
  coach: v.boolean(),
  /** Whether games are played by the taught method, and not for the fewest moves. */
  byMethod: v.boolean(),
  speed: v.picklist(SPEEDS),
  paints: v.record(v.picklist(TOYS), v.pipe(v.array(v.picklist(PAINTS)), v.length(6))),
  openSections: v.array(v.string()),
  /** The day of the last visit, after which a puzzle of the day is news. */
  lastVisit: v.string(),
};

export type Settings = {
  readonly [Name in keyof typeof SETTING_SCHEMAS]: v.InferOutput<(typeof SETTING_SCHEMAS)[Name]>;
};

const DEFAULTS: Settings = {
  theme: 'system',
  language: 'system',
  labels: false,
  notation: 'digits',
  coach: true,
  byMethod: false,
  speed: 1,
  paints: {},
  openSections: [],
  lastVisit: '',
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
  return isSound ? (record.value as Settings[Name]) : DEFAULTS[name];
}

export const createSettings = (records: Records) => ({
  get: <Name extends keyof Settings>(name: Name) => settingIn(records.store.getState(), name),
  set: <Name extends keyof Settings>(name: Name, value: Settings[Name]): void =>
    records.put(settingRecord(name, value, Date.now())),
});
