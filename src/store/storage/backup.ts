/** Records as one JSON file, and back. */
import * as v from 'valibot';
import { fromBase64, toBase64 } from '../model/base64';
import type { ExportContents, SavedRecord } from '../model/records';
import { isOlder, pack, VERSION, type Format, type Packed } from './format';
import { migrate } from './migration';

const ARRAYS = { Uint8Array, Uint16Array, Uint32Array };

const packedArray = v.object({
  array: v.picklist(['Uint8Array', 'Uint16Array', 'Uint32Array']),
  base64: v.string(),
});

const exportFile = v.object({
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

/** `aside` holds stored data that could not be opened, by its key. */
export function formatExport(saved: readonly SavedRecord[], aside = {}): string {
  const records = Object.fromEntries(saved.map((record) => [record.id, pack(record)]));
  return JSON.stringify({ app: 'fewest', version: VERSION, records, aside }, packArray);
}

function parseFile(text: string) {
  try {
    return v.parse(exportFile, JSON.parse(text, unpackArray));
  } catch {
    return /^\s*\{\s*"app"\s*:\s*"fewest"/.test(text) ? 'damaged' : 'foreign';
  }
}

/** Gives no record unless all of them are sound. */
export function parseExport(format: Format, text: string): ExportContents {
  const file = parseFile(text);
  if (typeof file === 'string') return file;
  if (file.version > VERSION) return 'newer';
  const records: SavedRecord[] = [];
  const old = new Map<string, Packed>();
  for (const [key, stored] of Object.entries(file.records)) {
    const record = format.unpack(stored);
    if (isOlder(stored)) old.set(key, stored);
    else if (typeof record === 'string') return record;
    else records.push(record);
  }
  const migrated = [...migrate(format, old).values()];
  return migrated.every((made) => made !== null) ? [...records, ...migrated.flat()] : 'damaged';
}
