/** All the records as one JSON file, and back. */
import * as v from 'valibot';
import { fromBase64, toBase64 } from '../base64';
import { RECORDS, type Flaw } from './records';
import { recordsSetAside } from './database';

const FILE_VERSION = 1;

const ARRAYS = { Uint8Array, Uint16Array, Uint32Array };

const packedArray = v.object({
  array: v.picklist(['Uint8Array', 'Uint16Array', 'Uint32Array']),
  base64: v.string(),
});

const backup = v.object({
  app: v.literal('fewest'),
  version: v.number(),
  records: v.optional(v.record(v.string(), v.unknown()), {}),
});

function packArray(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return { array: value.constructor.name, base64: toBase64(bytes) };
}

const unpackArray = (_: string, value: unknown): unknown =>
  v.is(packedArray, value) ? new ARRAYS[value.array](fromBase64(value.base64).buffer) : value;

export async function exportAll(): Promise<string> {
  const records = Object.fromEntries(RECORDS.map((record) => [record.name, record.pack()]));
  const aside = await recordsSetAside();
  return JSON.stringify({ app: 'fewest', version: FILE_VERSION, records, aside }, packArray);
}

function parse(text: string) {
  try {
    return v.parse(backup, JSON.parse(text, unpackArray));
  } catch {
    return null;
  }
}

/** Changes nothing unless every record in the file is sound. Results are merged, not replaced. */
export function importAll(text: string): 'imported' | 'foreign' | Flaw {
  const file = parse(text);
  if (!file) return 'foreign';
  if (file.version > FILE_VERSION) return 'newer';
  const opened = RECORDS.filter(({ name }) => name in file.records).map((record) =>
    record.open(file.records[record.name]),
  );
  const flaw = opened.find((each) => typeof each === 'string');
  if (flaw) return flaw;
  for (const restore of opened) if (typeof restore !== 'string') restore(true);
  return 'imported';
}
