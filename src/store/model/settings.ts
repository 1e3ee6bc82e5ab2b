/** Each setting has a record of its own, so two tabs merge them one by one. */
import * as v from 'valibot';
import type { RecordMap, SettingRecord } from './records';

export const SPEEDS = [0.5, 1, 2, 4] as const;

/** By name, each with the value that it has until it is set. */
export type SettingSchemas = Record<string, v.OptionalSchema<v.GenericSchema, unknown>>;

export const SHARED_SETTINGS = {
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  language: v.optional(v.picklist(['system', 'en', 'ru']), 'system'),
  coach: v.optional(v.boolean(), true),
  speed: v.optional(v.picklist(SPEEDS), 1),
  openSections: v.optional(v.array(v.string()), []),
  /** The first visit on a later day is told that there is a new puzzle of the day. */
  lastVisit: v.optional(v.string(), ''),
};

export const settingRecord = (name: string, value: unknown, updated: number): SettingRecord => ({
  kind: 'setting',
  id: `setting/${name}`,
  updated,
  name,
  value,
});

interface Records {
  all(): RecordMap;
  put(record: SettingRecord): void;
}

export function createSettings<Schemas extends SettingSchemas>(schemas: Schemas, records: Records) {
  type Value<Name extends keyof Schemas> = v.InferOutput<Schemas[Name]>;
  return {
    get<Name extends keyof Schemas & string>(name: Name): Value<Name> {
      const record = records.all().get(`setting/${name}`);
      const isSound = record?.kind === 'setting' && v.is(schemas[name], record.value);
      return (isSound ? record.value : undefined) ?? schemas[name].default;
    },
    set<Name extends keyof Schemas & string>(name: Name, value: Value<Name>): void {
      records.put(settingRecord(name, value, Date.now()));
    },
  };
}
