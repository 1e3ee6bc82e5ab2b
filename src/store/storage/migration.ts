/**
 * Turns records of earlier versions into today's. In version 1, one record held a puzzle's board,
 * game and draft, and a second, its "shelf", held the ones that they had replaced.
 */
import { dequal } from 'dequal';
import * as v from 'valibot';
import { SHORTEST, type Definition } from '../model/definition';
import { newHeader } from '../model/records';
import type { DraftDocument, GameDocument, Help, SavedRecord } from '../model/records';
import { resultRecord } from '../model/results';
import { milliseconds, source, timelineSchema, whole, type Schema } from '../model/schemaParts';
import { settingRecord } from '../model/settings';
import { pack, type Format, type Packed } from './format';

const help = v.pipe(
  v.picklist(['none', 'coach', 'hints', 'solved']),
  v.transform((old): Help => (old === 'solved' ? 'solution' : old)),
);

const score = { level: v.string(), par: whole(1), help, milliseconds };

function puzzleSchemas(definition: Definition, updated: number, hasList: boolean) {
  const { name: puzzle, version1, drafts } = definition;
  const timeline = timelineSchema(version1.start, definition.schemas.move, definition.areLegal);
  const current = v.object({
    mode: v.picklist(['watch', 'play', 'edit']),
    board: timeline,
    game: v.nullable(v.object({ ...score, timeline, seed: v.string(), won: v.boolean() })),
    draft: version1.draft,
  });
  type Current = v.InferOutput<typeof current>;

  /** `age` is 0 for what was on show, and grows down the shelf. */
  const header = (kind: string, age: number) => ({
    id: `${puzzle}-${kind}-${age}`,
    puzzle,
    updated: updated - age,
  });

  const draftDocument = (draft: object, age: number): DraftDocument => ({
    ...header('draft', age),
    kind: 'draft',
    draft,
  });

  const gameDocument = (game: NonNullable<Current['game']>, age: number): GameDocument => ({
    ...header('game', age),
    ...game,
    kind: 'game',
    way: SHORTEST,
    takeBacks: null,
    times: [],
    begun: 0,
    ladder: null,
    challenge: null,
    bySolver: game.help === 'solution',
  });

  const isShownBy = (draft: object | undefined, start: object) =>
    draft !== undefined && dequal(drafts.startOf(draft), start);

  function recordsOf({ board, game, draft }: Partial<Current>, age: number): SavedRecord[] {
    const records: SavedRecord[] = draft ? [draftDocument(draft, age)] : [];
    // Version 1 did not tell the solver's moves from a person's, so all are kept.
    if (board && (board.moves.length > 0 || !isShownBy(draft, board.start))) {
      records.push({ ...header('moves', age), kind: 'moves', timeline: board });
    }
    return game ? [...records, gameDocument(game, age)] : records;
  }

  function viewOf({ mode, board, game, draft }: Current): SavedRecord {
    const isDraftShown = isShownBy(draft, board.start);
    const showsBoard = isDraftShown || mode === 'watch';
    const unsaved = { ...draftDocument(drafts.of(board.start), 0), ...newHeader(puzzle) };
    return {
      kind: 'view',
      id: `view/${puzzle}`,
      puzzle,
      updated,
      mode,
      draft: showsBoard && !isDraftShown ? unsaved : { id: header('draft', 0).id, updated },
      game: game && { id: header('game', 0).id, updated },
      lesson: null,
      moves: showsBoard ? board.moves : [],
      cursor: board.cursor,
      own: 0,
      left: [],
      variant: definition.firstVariant,
      options: (hasList && version1.list?.options(header('list', 0).id)) || definition.firstOptions,
      typed: null,
    };
  }

  const schemas: Record<string, Schema<SavedRecord[]>> = {
    [puzzle]: v.pipe(
      current,
      v.transform((all) => [...recordsOf(all, 0), viewOf(all)]),
    ),
    [`${puzzle}-shelf`]: v.pipe(
      v.array(v.partial(current)),
      v.transform((shelf) => shelf.flatMap((each, at) => recordsOf(each, shelf.length - at))),
    ),
  };
  if (version1.list) {
    schemas[version1.list.key] = v.pipe(
      v.object({ source: v.nullable(source) }),
      v.transform(({ source }): SavedRecord[] =>
        source === null ? [] : [{ ...header('list', 0), kind: 'list', source, preview: null }],
      ),
    );
  }
  return Object.entries(schemas);
}

/** By key, the schema that makes today's records of each record of version 1. */
function version1Schemas({ definitions, settings }: Format, keys: ReadonlyMap<string, unknown>) {
  const updated = Date.now();
  const puzzle = v.picklist(definitions.map(({ name }) => name));
  const sinceThen = { day: '', way: SHORTEST, takeBacks: null, updated };
  const schemas: Record<string, Schema<SavedRecord[]>> = {
    settings: v.pipe(
      v.record(v.string(), v.unknown()),
      v.check((all) => v.is(v.object(settings), all)),
      v.transform((all) => Object.entries(all).map(([name, it]) => settingRecord(name, it, 0))),
    ),
    results: v.pipe(
      v.array(v.object({ ...score, puzzle, moves: whole(1) })),
      v.transform((all) => all.map((result) => resultRecord({ ...result, ...sinceThen }))),
    ),
  };
  return new Map([
    ...Object.entries(schemas),
    ...definitions.flatMap((each) =>
      puzzleSchemas(each, updated, keys.has(each.version1.list?.key ?? '')),
    ),
  ]);
}

/** A game or a result of version 2, with the fields that it lacked. */
const scored = v.pipe(
  v.looseObject({
    kind: v.picklist(['game', 'result']),
    updated: v.number(),
    byMethod: v.boolean(),
  }),
  v.transform((old) => {
    const way = old.byMethod ? 'method' : SHORTEST;
    return { ...old, way, takeBacks: null, times: [], begun: old.updated };
  }),
);

/** The records that one of version 2 becomes. Today's schema checks them afterwards. */
const version2 = v.union([
  // Help was kept for each puzzle too, and is now only a game's.
  v.pipe(
    v.object({ kind: v.literal('help') }),
    v.transform(() => []),
  ),
  v.pipe(
    v.object({
      name: v.literal('paints'),
      value: v.record(v.string(), v.unknown()),
      updated: v.number(),
    }),
    v.transform(({ value, updated }) =>
      Object.entries(value).map(([toy, paints]) => settingRecord(`paints/${toy}`, paints, updated)),
    ),
  ),
  v.pipe(
    v.looseObject({
      kind: v.literal('view'),
      game: v.union([scored, v.unknown()]),
      moves: v.array(v.unknown()),
      variant: v.unknown(),
      detour: v.nullable(v.object({ from: v.number(), moves: v.unknown() })),
    }),
    v.transform(({ detour, ...view }) => {
      const { variant, moves } = view;
      const left = detour ? [{ moves: detour.moves, cursor: detour.from, own: 0, variant }] : [];
      return [{ ...view, left, own: detour ? moves.length : 0 }];
    }),
  ),
  v.pipe(
    v.union([scored, v.unknown()]),
    v.transform((record) => [record]),
  ),
]);

function fromVersion2(format: Format, data: unknown): SavedRecord[] | null {
  const records = v.parse(version2, data).map((each) => format.unpack(pack(each)));
  if (!records.every((record) => typeof record !== 'string')) return null;
  return records.map((record) => (record.kind === 'result' ? resultRecord(record) : record));
}

/** Gives the records that each key's value becomes, or null for a value that is damaged. */
export function migrate(format: Format, stored: ReadonlyMap<string, Packed>) {
  const schemas = version1Schemas(format, stored);
  function recordsOf(key: string, { version, data }: Packed): SavedRecord[] | null {
    if (version === 2) return fromVersion2(format, data);
    const parsed = v.safeParse(schemas.get(key) ?? v.never(), data, { abortEarly: true });
    return version === 1 && parsed.success ? parsed.output : null;
  }
  return new Map(Array.from(stored, ([key, packed]) => [key, recordsOf(key, packed)]));
}
