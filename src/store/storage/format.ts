/** Today's format of the stored records. Whatever passes here, the app can open. */
import * as v from 'valibot';
import type { Definition } from '../model/definition';
import { HELPS, MODES, type Flaw, type SavedRecord } from '../model/records';
import { milliseconds, source, timelineSchema, whole, type Schema } from '../model/schemaParts';
import type { SettingSchemas } from '../model/settings';

export const VERSION = 3;

export interface Packed {
  readonly version: number;
  readonly data: unknown;
}

const dated = { id: v.string(), updated: milliseconds };

function schemasOf({ name, schemas, areLegal, course }: Definition) {
  const header = { ...dated, puzzle: v.literal(name) };
  const attempt = {
    way: v.string(),
    help: v.picklist(HELPS),
    takeBacks: v.nullable(whole(0)),
    milliseconds,
  };
  const score = { ...attempt, level: v.string(), par: whole(1) };
  const challenge = v.object({ ...attempt, moves: v.array(schemas.move) });
  const timeline = timelineSchema(schemas.start, schemas.move, areLegal);
  const draft = v.object({ ...header, kind: v.literal('draft'), draft: schemas.draft });
  const game = v.object({
    ...header,
    ...score,
    kind: v.literal('game'),
    timeline,
    times: v.array(milliseconds),
    seed: v.string(),
    begun: milliseconds,
    won: v.boolean(),
    bySolver: v.boolean(),
    ladder: v.nullish(v.picklist(['new', 'again']), null),
    challenge: v.nullish(challenge, null),
  });
  const lesson = v.object({
    id: v.picklist(course.lessons.map(({ id }) => id)),
    part: whole(0),
    queue: v.optional(v.array(whole(1))),
    exercise: schemas.exercise,
    isMissed: v.optional(v.boolean()),
    timeline,
  });
  const place = {
    moves: v.array(schemas.move),
    cursor: whole(0),
    own: whole(0),
    variant: schemas.variant,
  };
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
    v.object({
      ...header,
      ...score,
      kind: v.literal('result'),
      moves: whole(1),
      day: v.string(),
      zone: v.optional(v.number()),
    }),
    v.object({ ...header, kind: v.literal('history'), games: v.string() }),
    v.object({
      ...header,
      ...place,
      kind: v.literal('view'),
      mode: v.picklist(MODES),
      draft: v.union([draft, reference]),
      game: v.nullable(v.union([game, reference])),
      lesson: v.nullable(lesson),
      left: v.array(v.object(place)),
      options: schemas.options,
      typed: v.nullable(v.string()),
    }),
  ];
}

const envelope = v.object({ version: v.number(), data: v.unknown() });

export const pack = (data: unknown): Packed => ({ version: VERSION, data });

export const isOlder = (stored: unknown): stored is Packed =>
  v.is(envelope, stored) && stored.version < VERSION;

export function createFormat(definitions: readonly Definition[], settings: SettingSchemas) {
  const record: Schema<SavedRecord> = v.variant('kind', [
    v.object({ ...dated, kind: v.literal('setting'), name: v.string(), value: v.unknown() }),
    v.object({ ...dated, kind: v.literal('exercise') }),
    v.variant('puzzle', definitions.flatMap(schemasOf)),
  ]);

  function unpack(stored: unknown): SavedRecord | Flaw {
    if (!v.is(envelope, stored)) return 'damaged';
    if (stored.version !== VERSION) return stored.version > VERSION ? 'newer' : 'damaged';
    const parsed = v.safeParse(record, stored.data, { abortEarly: true });
    return parsed.success ? parsed.output : 'damaged';
  }

  return { definitions, settings, record, unpack };
}

export type Format = ReturnType<typeof createFormat>;
