/** Today's format of the stored records. Whatever passes here, the app can open. */
import * as v from 'valibot';
import type { Definition } from '../model/definition';
import { HELPS } from '../game/helpUsed';
import { DEFINITIONS } from '../app/puzzles';
import { MODES } from '../controller/state';
import type { SavedRecord } from '../documents/recordStore';
import { milliseconds, source, timelineSchema, whole, type Schema } from '../model/schemaParts';

export const VERSION = 2;

/** Why stored data cannot be opened. */
export type Flaw = 'damaged' | 'newer';

const dated = { id: v.string(), updated: milliseconds };
const help = v.picklist(HELPS);

function schemasOf({ name, schemas, areLegal, course }: Definition) {
  const header = { ...dated, puzzle: v.literal(name) };
  const score = { level: v.string(), par: whole(1), help, milliseconds, byMethod: v.boolean() };
  const timeline = timelineSchema(schemas.start, schemas.move, areLegal);
  const moves = v.array(schemas.move);
  const draft = v.object({ ...header, kind: v.literal('draft'), draft: schemas.draft });
  const game = v.object({
    ...header,
    ...score,
    kind: v.literal('game'),
    timeline,
    seed: v.string(),
    won: v.boolean(),
    bySolver: v.boolean(),
  });
  const lesson = v.object({
    id: v.picklist(course.lessons.map(({ id }) => id)),
    part: whole(0),
    exercise: schemas.exercise,
    timeline,
  });
  const reference = v.object(dated);
  return [
    draft,
    game,
    v.object({ ...header, kind: v.literal('moves'), timeline }),
    v.object({
      ...header,
      kind: v.literal('list'),
      source,
      preview: v.nullable(v.object({ count: whole(0), first: schemas.start })),
    }),
    v.object({ ...header, kind: v.literal('check'), input: v.string(), output: v.string() }),
    v.object({ ...header, ...score, kind: v.literal('result'), moves: whole(1), day: v.string() }),
    v.object({
      ...header,
      kind: v.literal('view'),
      mode: v.picklist(MODES),
      draft: v.union([draft, reference]),
      game: v.nullable(v.union([game, reference])),
      lesson: v.nullable(lesson),
      moves,
      cursor: whole(0),
      detour: v.nullable(v.object({ from: whole(0), moves })),
      variant: schemas.variant,
      options: schemas.options,
      typed: v.nullable(v.string()),
    }),
  ];
}

const record: Schema<SavedRecord> = v.variant('kind', [
  v.object({ ...dated, kind: v.literal('setting'), name: v.string(), value: v.unknown() }),
  v.object({ ...dated, kind: v.literal('help'), help }),
  v.object({ ...dated, kind: v.literal('exercise') }),
  v.variant('puzzle', Object.values(DEFINITIONS).flatMap(schemasOf)),
]);

const envelope = v.object({ version: v.number(), data: v.unknown() });

export const packRecord = (data: SavedRecord) => ({ version: VERSION, data });

export function unpackRecord(stored: unknown): SavedRecord | Flaw {
  if (!v.is(envelope, stored)) return 'damaged';
  if (stored.version !== VERSION) return stored.version > VERSION ? 'newer' : 'damaged';
  const parsed = v.safeParse(record, stored.data, { abortEarly: true });
  return parsed.success ? parsed.output : 'damaged';
}

export const isVersion1 = (stored: unknown): stored is { version: 1; data: unknown } =>
  v.is(envelope, stored) && stored.version === 1;
